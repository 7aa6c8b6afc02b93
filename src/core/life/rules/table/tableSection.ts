/**
 * Reads `@TABLE`, and expands its variables and symmetries into plain transitions. After its settings, a table has
 * lines of two kinds:
 *
 *     var a={1,2}    a variable, which stands for any of those states
 *     0,a,0,a,0,a    a transition: the cell, its neighbours clockwise from the north, and its next state
 *
 * A variable that appears twice in a transition is bound: it has the same value in each place.
 */
import { RULE_FILE_PROBLEMS as PROBLEMS } from '../../../messages/topics/ruleFiles';
import { LIMITS } from '../../limits';
import { type PlainTransition, TransitionTable } from './lookup';
import {
  eachLine,
  RuleFileFault,
  numberIn,
  offsetsOf,
  quoteOf,
  type ReportFault,
  type RuleFileSection,
  settingsIn,
  stateCountIn,
  stateIn,
  type Word,
  wordsIn,
} from './sections';
import { type Symmetry, symmetryNamed } from './symmetries';

const NEIGHBOURHOODS = [
  { name: 'vonNeumann', inputs: 'C N E S W', symmetries: 'none rotate4 rotate4reflect reflect_horizontal permute' },
  {
    name: 'Moore',
    inputs: 'C N NE E SE S SW W NW',
    symmetries: 'none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute',
  },
  { name: 'hexagonal', inputs: 'C N E SE S W NW', symmetries: 'none rotate2 rotate3 rotate6 rotate6reflect permute' },
  { name: 'oneDimensional', inputs: 'C W E', symmetries: 'none reflect permute' },
];

const VARIABLE_START = /^var\s/i;
const WORDS_OF_A_VARIABLE = /[^\s={},]+/g;
const WORDS_OF_A_TRANSITION = /[^\s,]+/g;
/** While each state is one digit, a transition may leave out its commas. */
const MOST_STATES_WITHOUT_COMMAS = 10;

type StateList = readonly number[];

class Expansion {
  readonly transitions: PlainTransition[] = [];
  private readonly variables = new Map<string, StateList>();
  /** One object for each distinct list, so that symmetries can tell which places are alike. */
  private readonly lists = new Map<string, StateList>();

  constructor(
    private readonly states: number,
    private readonly inputCount: number,
    private readonly symmetry: Symmetry,
    private readonly report: ReportFault,
  ) {}

  get isFull(): boolean {
    return this.transitions.length > LIMITS.transitions;
  }

  readVariable(line: Word): void {
    const [, name, ...members] = wordsIn(line, WORDS_OF_A_VARIABLE);
    if (members.length === 0) throw new RuleFileFault(line, PROBLEMS.badVariable());
    this.variables.set(name.text, this.listOf(members.flatMap((member) => this.statesOf(member))));
  }

  readTransition(line: Word): void {
    const words = this.wordsOfTransition(line);
    const entries = words.map((word) => this.statesOf(word));
    const names = words.map(({ text }) => text);
    const repeated = names.filter((name, at) => this.variables.has(name) && names.indexOf(name) < at);
    const bound = [...new Set(repeated)].sort();
    const outputAt = this.inputCount;
    if (entries[outputAt].length > 1 && !bound.includes(names[outputAt]))
      throw new RuleFileFault(words[outputAt], PROBLEMS.unboundOutput({ name: names[outputAt] }));
    for (const chosen of this.bindings(entries, names, bound)) {
      const [centre] = chosen;
      const [output] = chosen[outputAt];
      for (const ring of this.symmetry(chosen.slice(1, outputAt))) {
        this.transitions.push({ inputs: [centre, ...ring], output, line: line.line });
        if (this.isFull) throw new RuleFileFault(line, PROBLEMS.tooManyTransitions({ count: LIMITS.transitions }));
      }
    }
  }

  /** A word for each input, and one for the output. */
  private wordsOfTransition(line: Word): Word[] {
    const lacksCommas = this.states <= MOST_STATES_WITHOUT_COMMAS && /^\d+$/.test(line.text);
    const words = wordsIn(line, lacksCommas ? /\d/g : WORDS_OF_A_TRANSITION);
    const count = words.length;
    const wanted = this.inputCount + 1;
    if (count < wanted) throw new RuleFileFault(line, PROBLEMS.tooFewEntries({ count, wanted }));
    if (count > wanted)
      this.report(new RuleFileFault(words[wanted], PROBLEMS.tooManyEntries({ count, wanted })), 'warning');
    return words.slice(0, wanted);
  }

  /**
   * The entries for each value of each bound variable. Under a symmetry two of these can match one cell,
   * so the order matters. It is Golly's: the variable that comes first in the alphabet changes fastest.
   */
  private *bindings(
    entries: StateList[],
    names: readonly string[],
    bound: readonly string[],
  ): Generator<StateList[], void> {
    const slowest = bound.at(-1);
    if (slowest === undefined) {
      yield entries;
      return;
    }
    for (const state of entries[names.indexOf(slowest)]) {
      const only = this.listOf([state]);
      const withValue = entries.map((entry, at) => (names[at] === slowest ? only : entry));
      yield* this.bindings(withValue, names, bound.slice(0, -1));
    }
  }

  private statesOf(word: Word): StateList {
    const variable = this.variables.get(word.text);
    if (variable) return variable;
    if (Number.isNaN(numberIn(word))) throw new RuleFileFault(word, PROBLEMS.noSuchVariable({ name: quoteOf(word) }));
    return this.listOf([stateIn(word, this.states)]);
  }

  private listOf(states: StateList): StateList {
    const distinct = [...new Set(states)];
    const key = distinct.join();
    const list = this.lists.get(key) ?? distinct;
    this.lists.set(key, list);
    return list;
  }
}

export function readTable(section: RuleFileSection, report: ReportFault): TransitionTable {
  const { values, rest } = settingsIn(section, ['n_states', 'neighborhood', 'symmetries']);
  const [stateCount, shape, symmetry] = values;
  const states = stateCountIn(stateCount);
  const neighbourhood = NEIGHBOURHOODS.find(({ name }) => name.toLowerCase() === shape.text.toLowerCase());
  if (!neighbourhood) throw new RuleFileFault(shape, PROBLEMS.neighbourhood({ name: quoteOf(shape) }));
  const symmetries = neighbourhood.symmetries.split(' ');
  const symmetryName = symmetry.text.toLowerCase();
  if (!symmetries.includes(symmetryName))
    throw new RuleFileFault(
      symmetry,
      PROBLEMS.symmetry({ neighbourhood: neighbourhood.name, names: symmetries.join(', ') }),
    );
  const inputs = offsetsOf(neighbourhood.inputs);
  const expansion = new Expansion(states, inputs.length, symmetryNamed(symmetryName), report);
  eachLine(rest, report, (line) => {
    if (VARIABLE_START.test(line.text)) expansion.readVariable(line);
    else if (!expansion.isFull) expansion.readTransition(line);
  });
  return new TransitionTable(states, inputs, expansion.isFull ? [] : expansion.transitions);
}
