// Keeps the screen on. Only secure pages have the wake lock; on plain HTTP a silent video stands in.

/** Browsers let a video with a sound track start only after one of these. */
const GESTURES = ["pointerup", "click", "keyup"];

/** A hidden page or a low battery refuses the lock. */
function requestLock(): void {
  navigator.wakeLock.request().catch(() => {});
}

function holdLock(): void {
  // Safari wants a tap first, and every browser drops the lock when the page is hidden.
  addEventListener("click", requestLock, { once: true });
  addEventListener("visibilitychange", requestLock);
  requestLock();
}

function holdVideo(): void {
  let video: typeof import("./awake-video") | undefined;
  // Every gesture asks again, because a call or another app can stop the video.
  const play = async (): Promise<void> => {
    video ??= await import("./awake-video").catch(() => undefined);
    video?.play();
  };
  for (const type of GESTURES) addEventListener(type, play);
}

/** Until the page ends. */
export function keepAwake(): void {
  if (navigator.wakeLock) holdLock();
  else holdVideo();
}
