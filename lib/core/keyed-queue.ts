/** Runs tasks one at a time for each key, in the order in which they came. */
export class KeyedQueue {
  private readonly lastTasks = new Map<string, Promise<unknown>>();

  isBusy(key: string): boolean {
    return this.lastTasks.has(key);
  }

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queued = (this.lastTasks.get(key) ?? Promise.resolve()).then(task, task).finally(() => {
      if (this.lastTasks.get(key) === queued) this.lastTasks.delete(key);
    });
    this.lastTasks.set(key, queued);
    return queued;
  }
}
