// Browsers keep the screen on while a video with a sound track plays, even a blank and silent one.
import NoSleep from "@zakj/no-sleep";

// Asks Safari to leave the party's music playing, and to go on obeying the silent switch.
const { audioSession } = navigator as { audioSession?: { type: string } };
if (audioSession) audioSession.type = "ambient";

const noSleep = new NoSleep();
document.querySelector("body > video")?.setAttribute("aria-hidden", "true");

export function play(): void {
  noSleep.enable();
}

document.addEventListener("visibilitychange", () => (document.hidden ? noSleep.disable() : play()));
