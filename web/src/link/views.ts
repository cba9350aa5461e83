// The views of one connection: a whole one first, and then patches (docs/protocol.md).
import type { Patch, View } from "../protocol";

type Branch = Record<string, unknown>;

export class Views {
  /** Never handed out, so that nothing but a patch can change it. */
  private last: View | null = null;
  private count = 0;

  /** The whole view after this message. It throws if a patch is not for the last view. */
  follow(message: View | Patch): View {
    if (message.type === "view") this.last = message;
    else if (message.after !== this.count) throw new Error("A view is missing.");
    else for (const change of message.changes) this.apply(change);
    this.count++;
    return structuredClone(this.last as View);
  }

  private apply([path, value]: Patch["changes"][number]): void {
    const steps = path.split(".");
    const key = steps.pop() as string;
    const parent = steps.reduce((at, step) => at[step] as Branch, this.last as unknown as Branch);
    if (value === undefined) delete parent[key];
    else parent[key] = value;
  }
}
