/** Runs Save clip for the replay page, and shows its progress and how it ended. */
import { h } from "../dom.ts";
import { saveFile } from "../files.ts";
import { progressBar, statusLine } from "../parts.ts";
import type { ClipRecorder } from "./playback.ts";

export class ClipSaver {
  private readonly message = statusLine("span");
  private readonly bar = progressBar("Saving clip");
  readonly root = h("div.clip", this.message, this.bar);
  private job: AbortController | null = null;

  constructor(private readonly record: ClipRecorder) {
    this.dismiss();
  }

  get isSaving(): boolean {
    return this.job !== null;
  }

  async save(): Promise<void> {
    const job = new AbortController();
    this.job = job;
    this.bar.value = 0;
    this.say("Saving clip. Back cancels it", "");
    try {
      const file = await this.record((share) => Object.assign(this.bar, { value: share }), job.signal);
      saveFile(file);
      this.job = null;
      const remark = file.type === "video/mp4" ? "" : ". This browser cannot make MP4";
      this.say(`Saved ${file.name}${remark}`, "good");
    } catch (error) {
      this.job = null;
      if (job.signal.aborted) this.say("Clip cancelled", "");
      else this.say(`No clip: ${(error as Error).message}`, "bad");
    }
  }

  cancel(): void {
    this.job?.abort();
  }

  /** Takes down the message about the last clip. */
  dismiss(): void {
    this.say("", "");
  }

  private say(text: string, tone: "good" | "bad" | ""): void {
    Object.assign(this.message, { textContent: text, className: tone });
    this.bar.hidden = !this.isSaving;
  }
}
