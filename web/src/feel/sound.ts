// Short synthesised sounds, and the buzzes that go with them.
import { recall, remember } from "../storage";

interface Tune {
  /** Semitones above middle C, one after another. */
  notes: number[];
  stepS: number;
  ringS: number;
  wave?: OscillatorType;
  buzzMs?: number[];
}

const TUNES = {
  start: { notes: [7, 7, 12, 19], stepS: 0.11, ringS: 0.35, buzzMs: [60, 50, 120] },
  guess: { notes: [16, 21], stepS: 0.06, ringS: 0.16, wave: "sine", buzzMs: [25] },
  token: { notes: [-5, -10], stepS: 0.13, ringS: 0.25, buzzMs: [70, 60, 70] },
  reveal: { notes: [0, 4, 7, 11, 14], stepS: 0.08, ringS: 0.6, buzzMs: [150] },
  flip: { notes: [2, 9], stepS: 0.025, ringS: 0.06 },
  right: { notes: [12, 19], stepS: 0.08, ringS: 0.35 },
  wrong: { notes: [-4, -7], stepS: 0.12, ringS: 0.22 },
  star: { notes: [24, 28, 31], stepS: 0.045, ringS: 0.25, wave: "sine" },
  sheep: { notes: [3, 2, 3, 2, 2, 1, 1, 0], stepS: 0.075, ringS: 0.16, wave: "sawtooth" },
  win: { notes: [0, 4, 7, 12, 7, 12, 16], stepS: 0.12, ringS: 0.7, buzzMs: [60, 50, 200] },
} satisfies Record<string, Tune>;

export type Cue = keyof typeof TUNES;

const MIDDLE_C_HZ = 261.63;
let audio: AudioContext | undefined;

export function isMuted(): boolean {
  return recall<boolean>("muted") ?? false;
}

export function setMuted(muted: boolean): void {
  remember("muted", muted);
  wakeAudio();
  cue("guess");
}

/** Browsers let a page sound only after a tap or a key, and may put its audio to sleep again. */
export function wakeAudio(): void {
  if (isMuted()) return;
  audio ??= new AudioContext();
  audio.resume();
}

function pluck(context: AudioContext, tune: Tune, note: number, atS: number): void {
  const frequency = MIDDLE_C_HZ * 2 ** (note / 12);
  const tone = new OscillatorNode(context, { type: tune.wave ?? "triangle", frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, atS);
  volume.gain.linearRampToValueAtTime(tune.wave === "sawtooth" ? 0.07 : 0.18, atS + 0.008);
  volume.gain.exponentialRampToValueAtTime(0.001, atS + tune.ringS);
  tone.connect(volume).connect(context.destination);
  tone.start(atS);
  tone.stop(atS + tune.ringS);
}

export function cue(name: Cue): void {
  if (isMuted() || !audio) return;
  const tune: Tune = TUNES[name];
  if (tune.buzzMs) navigator.vibrate?.(tune.buzzMs);
  // Notes given to sleeping audio would all sound together when it wakes.
  if (audio.state !== "running") return;
  for (const [index, note] of tune.notes.entries()) {
    pluck(audio, tune, note, audio.currentTime + index * tune.stepS);
  }
}
