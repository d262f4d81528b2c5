// A Python in a worker: started on first use, one request at a time, and replaced when it has to be stopped.
import { lang, timeLimit, words } from "./page.js";

class Python {
  #worker;
  #queue = Promise.resolve();
  #listener;
  #stop;

  constructor(seconds) {
    this.seconds = seconds;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (data.fatal) {
        console.error(data.fatal);
        this.stop(words.failed);
      } else this.#listener?.(data);
    };
    this.#worker.onerror = () => this.stop(words.failed);
  }

  stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#stop?.(reason);
  }

  // Resolves to Python's reply, or to {error}. `say(text, share)` hears about downloads.
  ask(request, { say = () => {}, files, signal } = {}) {
    const turn = () =>
      new Promise((resolve) => {
        if (signal?.aborted) return resolve();
        let timer;
        const abort = () => this.stop(words.stopped);
        const finish = (reply) => {
          clearTimeout(timer);
          signal?.removeEventListener("abort", abort);
          this.#listener = this.#stop = undefined;
          resolve(reply);
        };
        signal?.addEventListener("abort", abort);
        this.#stop = (error) => finish({ error });
        this.#listener = (news) => {
          // Only Python's own time counts against the limit: a slow line is not an endless loop.
          clearTimeout(timer);
          if (news.reply) return finish(JSON.parse(news.reply));
          if (!news.working) return news.progress === null ? say(words.fetching) : say(words.loading, news.progress);
          say("");
          timer = setTimeout(() => this.stop(this === forReader ? words.endless : words.failed), this.seconds * 1000);
        };
        if (!this.#worker) say(words.loading, 0);
        this.start();
        this.#worker.postMessage({ request: { ...request, lang }, files });
      });
    this.#queue = this.#queue.then(turn);
    // Stop must also work while the request waits behind another.
    const stopped = new Promise((resolve) => signal?.addEventListener("abort", () => resolve({ error: words.stopped })));
    return Promise.race([this.#queue, stopped]);
  }
}

// Apart, so that stopping a reader's loop leaves the widgets running, and their code cannot alter a widget's.
export const forWidgets = new Python(600);
export const forReader = new Python(timeLimit);
