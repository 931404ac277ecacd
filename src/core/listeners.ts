/** Callbacks for one kind of news. */
export class Listeners<News> {
  private readonly callbacks = new Set<(news: News) => void>();

  /** Returns the function that takes the listener off again. */
  add(listener: (news: News) => void): () => void {
    this.callbacks.add(listener);
    return () => this.callbacks.delete(listener);
  }

  tell(news: News): void {
    for (const callback of this.callbacks) callback(news);
  }

  clear(): void {
    this.callbacks.clear();
  }
}
