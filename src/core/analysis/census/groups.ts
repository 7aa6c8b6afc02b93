/**
 * The numbers from 0 up, in groups that only ever merge (a union-find). A group is known by its lowest member: after
 * `merge(5, 3)` and `merge(5, 8)`, `find(8)` is 3.
 */
export class Groups {
  /** @param parents For each member, a lower member of its group. The lowest has itself. */
  private constructor(private readonly parents: Int32Array) {}

  /** That many members, each in a group of its own. */
  static apart(count: number): Groups {
    return new Groups(new Int32Array(count).map((_, member) => member));
  }

  copy(): Groups {
    return new Groups(this.parents.slice());
  }

  /** The group that a member is in. */
  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) {
      // Pointing each member at its grandparent halves the way for the next search.
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }

  merge(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    this.parents[Math.max(first, second)] = Math.min(first, second);
  }

  /** Lists those members under their groups, keeping their order. It can add to the lists of an earlier call. */
  byGroup(members: Iterable<number>, into = new Map<number, number[]>()): Map<number, number[]> {
    for (const member of members) {
      const group = this.find(member);
      const list = into.get(group);
      if (list) list.push(member);
      else into.set(group, [member]);
    }
    return into;
  }
}
