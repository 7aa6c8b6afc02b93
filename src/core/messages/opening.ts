import { messages } from './catalogue';

export const OPENING_PROBLEMS = messages('opening', {
  undecodable:
    "Some bytes are not {encoding} text, and are read as \uFFFD. Give the file's own encoding to the life command, such as --encoding gbk or --encoding latin1.",
});
