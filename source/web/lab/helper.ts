// Calls the functions of a worker. Whatever it does, the page lives, and can end it.

type Functions = Record<string, (...values: never[]) => unknown>;
type Reply = { id: number; result?: unknown; error?: string } | { news: number };

/** Somebody has pressed Stop, or has asked for something else. */
export class Stopped extends Error {}
export class OutOfTime extends Error {}

export class Helper<Api extends Functions> {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private lastId = 0;
  /** Why it has ended. */
  ended?: Error;

  constructor(address: URL, unfetched: string, onNews?: (news: number) => void) {
    this.worker = new Worker(address);
    this.worker.onerror = (event): void => this.end(new Error(event.message || unfetched));
    this.worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if ("news" in data) return onNews?.(data.news);
      if (data.error === undefined) this.waiting.get(data.id)?.resolve(data.result);
      else this.waiting.get(data.id)?.reject(new Error(data.error));
      this.waiting.delete(data.id);
    };
  }

  /** If it takes longer than that, the worker is ended. */
  async call<Name extends keyof Api>(
    seconds: number,
    name: Name,
    ...values: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    if (this.ended) throw this.ended;
    const id = ++this.lastId;
    const timer = setTimeout(() => this.end(new OutOfTime()), seconds * 1000);
    this.worker.postMessage({ id, name, values });
    try {
      const result = await new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
      return result as Awaited<ReturnType<Api[Name]>>;
    } finally {
      clearTimeout(timer);
    }
  }

  end(why: Error = new Stopped()): void {
    this.ended ??= why;
    this.worker.terminate();
    for (const call of this.waiting.values()) call.reject(why);
    this.waiting.clear();
  }
}

/** In the worker. It takes one call at a time. */
export function serve(api: Functions): void {
  let last = Promise.resolve();
  onmessage = ({ data: { id, name, values } }: MessageEvent<{ id: number; name: string; values: never[] }>): void => {
    last = last
      .then(() => api[name]?.(...values))
      .then(
        (result) => postMessage({ id, result } satisfies Reply),
        (error: Error) => postMessage({ id, error: error.message } satisfies Reply),
      );
  };
}

export const sendNews = (news: number): void => postMessage({ news } satisfies Reply);
