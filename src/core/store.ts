import { Listeners } from "./listeners";

/** Holds a record, and tells listeners of each change. */
export class Store<State extends object> {
  private readonly listeners = new Listeners<State>();

  constructor(public current: State) {}

  update(change: Partial<State>): void {
    this.current = { ...this.current, ...change };
    this.listeners.tell(this.current);
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (state: State) => void): () => void {
    return this.listeners.add(listener);
  }
}
