/** Reads `@TABLE`, and expands its variables and symmetries into plain transitions. */
import { RULE_FILE_PROBLEMS as PROBLEMS } from '../../../messages/ruleFiles';
import { LIMITS } from '../../limits';
import { type PlainTransition, TransitionTable } from './lookup';
import {
  eachLine,
  Fault,
  numberIn,
  offsetsOf,
  type Report,
  type Section,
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

type States = readonly number[];

class Expansion {
  readonly transitions: PlainTransition[] = [];
  private readonly variables = new Map<string, States>();
  /** One object for each distinct list, so that symmetries can tell which places are alike. */
  private readonly lists = new Map<string, States>();

  constructor(
    private readonly states: number,
    private readonly inputCount: number,
    private readonly symmetry: Symmetry,
    private readonly report: Report,
  ) {}

  get isFull(): boolean {
    return this.transitions.length > LIMITS.transitions;
  }

  readVariable(line: Word): void {
    const [, name, ...members] = wordsIn(line, /[^\s={},]+/g);
    if (members.length === 0) throw new Fault(line, PROBLEMS.badVariable());
    this.variables.set(name.text, this.listOf(members.flatMap((member) => this.statesOf(member))));
  }

  readTransition(line: Word): void {
    const { inputCount } = this;
    const isPacked = this.states <= 10 && /^\d+$/.test(line.text);
    const all = wordsIn(line, isPacked ? /\d/g : /[^\s,]+/g);
    const size = { count: all.length, wanted: inputCount + 1 };
    if (all.length <= inputCount) throw new Fault(line, PROBLEMS.tooFewEntries(size));
    if (all.length > inputCount + 1)
      this.report(new Fault(all[inputCount + 1], PROBLEMS.tooManyEntries(size)), 'warning');
    const words = all.slice(0, inputCount + 1);
    const entries = words.map((word) => this.statesOf(word));
    const names = words.map(({ text }) => text);
    const bound = [...new Set(names.filter((name, at) => this.variables.has(name) && names.indexOf(name) < at))];
    if (entries[inputCount].length > 1 && !bound.includes(names[inputCount]))
      throw new Fault(words[inputCount], PROBLEMS.unboundOutput({ name: names[inputCount] }));
    for (const chosen of this.bindings(entries, names, bound.sort())) {
      for (const ring of this.symmetry(chosen.slice(1, inputCount))) {
        this.transitions.push({ inputs: [chosen[0], ...ring], output: chosen[inputCount][0], line: line.line });
        if (this.isFull) throw new Fault(line, PROBLEMS.tooManyTransitions({ count: LIMITS.transitions }));
      }
    }
  }

  /**
   * The entries for each value of each variable that appears twice. Under a symmetry two of these can match one cell,
   * so the order matters. It is Golly's: the variable that comes first in the alphabet changes fastest.
   */
  private *bindings(entries: States[], names: readonly string[], bound: readonly string[]): Generator<States[], void> {
    const slowest = bound.at(-1);
    if (slowest === undefined) {
      yield entries;
      return;
    }
    for (const state of entries[names.indexOf(slowest)]) {
      const only = this.listOf([state]);
      yield* this.bindings(
        entries.map((entry, at) => (names[at] === slowest ? only : entry)),
        names,
        bound.slice(0, -1),
      );
    }
  }

  private statesOf(word: Word): States {
    const variable = this.variables.get(word.text);
    if (variable) return variable;
    if (Number.isNaN(numberIn(word))) throw new Fault(word, PROBLEMS.noSuchVariable({ name: word.text.slice(0, 40) }));
    return this.listOf([stateIn(word, this.states)]);
  }

  private listOf(states: States): States {
    const distinct = [...new Set(states)];
    const list = this.lists.get(distinct.join()) ?? distinct;
    this.lists.set(distinct.join(), list);
    return list;
  }
}

export function readTable(section: Section, report: Report): TransitionTable {
  const { values, rest } = settingsIn(section, ['n_states', 'neighborhood', 'symmetries']);
  const [stateCount, shape, symmetry] = values;
  const states = stateCountIn(stateCount);
  const neighbourhood = NEIGHBOURHOODS.find(({ name }) => name.toLowerCase() === shape.text.toLowerCase());
  if (!neighbourhood) throw new Fault(shape, PROBLEMS.neighbourhood({ name: shape.text.slice(0, 40) }));
  const symmetries = neighbourhood.symmetries.split(' ');
  const symmetryName = symmetry.text.toLowerCase();
  if (!symmetries.includes(symmetryName))
    throw new Fault(symmetry, PROBLEMS.symmetry({ neighbourhood: neighbourhood.name, names: symmetries.join(', ') }));
  const inputs = offsetsOf(neighbourhood.inputs);
  const expansion = new Expansion(states, inputs.length, symmetryNamed(symmetryName), report);
  eachLine(rest, report, (line) => {
    if (/^var\s/i.test(line.text)) expansion.readVariable(line);
    else if (!expansion.isFull) expansion.readTransition(line);
  });
  return new TransitionTable(states, inputs, expansion.isFull ? [] : expansion.transitions);
}
