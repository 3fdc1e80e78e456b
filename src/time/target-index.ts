interface Animator {
  listTargets(targets: Set<object>): void;
}

/** Finds what animates an object without visiting all that is playing. Members are filed only when it is next asked. */
export class TargetIndex<Member extends Animator> {
  readonly #unfiled = new Set<Member>();
  readonly #targetsOf = new Map<Member, Set<object>>();
  readonly #membersOf = new Map<object, Set<Member>>();

  add(member: Member): void {
    if (!this.#targetsOf.has(member)) this.#unfiled.add(member);
  }

  /** Removes a member, and tells whether it was one. */
  delete(member: Member): boolean {
    for (const target of this.#targetsOf.get(member) ?? []) {
      const members = this.#membersOf.get(target) as Set<Member>;
      members.delete(member);
      if (members.size === 0) this.#membersOf.delete(target);
    }
    return this.#targetsOf.delete(member) || this.#unfiled.delete(member);
  }

  /** Called when what it animates may have changed. It need not be a member. */
  refile(member: Member): void {
    if (this.delete(member)) this.add(member);
  }

  find(target: object): Member[] {
    for (const member of this.#unfiled) {
      const targets = new Set<object>();
      member.listTargets(targets);
      this.#unfiled.delete(member);
      this.#targetsOf.set(member, targets);
      for (const each of targets) this.#membersOf.set(each, (this.#membersOf.get(each) ?? new Set()).add(member));
    }
    return [...(this.#membersOf.get(target) ?? [])];
  }
}
