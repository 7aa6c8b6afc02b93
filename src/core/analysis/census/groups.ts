/** Numbers from 0, in groups that only ever merge. A group goes by its lowest member. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(source: number | Groups) {
    this.parents =
      typeof source === 'number' ? new Int32Array(source).map((_, member) => member) : source.parents.slice();
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) {
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }

  merge(a: number, b: number): void {
    const [first, second] = [this.find(a), this.find(b)];
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** Those members by group, in the order given. */
  sort(members: Iterable<number>, into = new Map<number, number[]>()): Map<number, number[]> {
    for (const member of members) {
      const group = this.find(member);
      const list = into.get(group);
      if (list) list.push(member);
      else into.set(group, [member]);
    }
    return into;
  }
}
