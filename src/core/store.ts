/** Holds a record, and tells listeners of each change. */
export class Store<State extends object> {
  private readonly listeners = new Set<(state: State) => void>();

  constructor(public current: State) {}

  update(change: Partial<State>): void {
    this.current = { ...this.current, ...change };
    for (const listener of this.listeners) listener(this.current);
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (state: State) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}
