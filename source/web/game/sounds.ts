// Decodes and plays a preset's sound files. source/engine/platform/browser/SoundFiles.cpp is the other side.

/** What the game asks of the page. Its bytes are good only during the call. */
export interface SoundPlayer {
  /** 0 if it is damaged, and below 0 if that is not known. */
  secondsOf(bytes: Uint8Array): number;
  play?(key: number, bytes: Uint8Array, level: number): void;
  /** With the key 0 the music ends. At level 0 it waits. */
  loop?(key: number, bytes: Uint8Array, level: number): void;
}

const mostKeptSeconds = 120;
const sampleRate = 32_000;

/**
 * Nothing if it is damaged. SoundFormats.cpp has bounded its length. An <audio> element could tell that sooner, but
 * a phone may never answer, and WebKit on Linux can deadlock as it ends one.
 */
function decoded(bytes: Uint8Array): Promise<AudioBuffer | undefined> {
  return new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes.slice().buffer).catch(() => undefined);
}

/** Its seconds, for the worker that checks a preset. */
export async function trialOfSound(bytes: Uint8Array): Promise<number> {
  return (await decoded(bytes))?.duration ?? 0;
}

class Music {
  private readonly source: AudioBufferSourceNode;
  private readonly volume: GainNode;
  private hasEnded = false;

  constructor(
    context: AudioContext,
    readonly key: number,
    bytes: Uint8Array,
  ) {
    this.source = new AudioBufferSourceNode(context, { loop: true });
    this.volume = new GainNode(context);
    this.source.connect(this.volume).connect(context.destination);
    void decoded(bytes).then((sound) => {
      if (!sound || this.hasEnded) return;
      this.source.buffer = sound;
      this.source.start();
    });
  }

  setLevel(level: number): void {
    if (this.volume.gain.value === level) return;
    this.volume.gain.value = level;
    this.source.playbackRate.value = level > 0 ? 1 : 0;
  }

  end(): void {
    this.hasEnded = true;
    if (this.source.buffer) this.source.stop();
    this.volume.disconnect();
  }
}

export class Sounds implements SoundPlayer {
  /** SDL's, which is there once the game has opened. */
  context?: AudioContext;
  private readonly effects = new Map<number, Promise<AudioBuffer | undefined>>();
  private keptSeconds = 0;
  private music?: Music;

  /** A worker has checked the preset already. */
  secondsOf = (): number => -1;

  play(key: number, bytes: Uint8Array, level: number): void {
    const { context } = this;
    if (context?.state !== "running") return;
    void this.effectOf(key, bytes).then((buffer) => {
      if (!buffer) return;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(new GainNode(context, { gain: level })).connect(context.destination);
      source.start();
    });
  }

  loop(key: number, bytes: Uint8Array, level: number): void {
    if (key !== (this.music?.key ?? 0)) {
      this.music?.end();
      this.music = key && this.context ? new Music(this.context, key, bytes) : undefined;
    }
    this.music?.setLevel(level);
  }

  private effectOf(key: number, bytes: Uint8Array): Promise<AudioBuffer | undefined> {
    if (this.keptSeconds > mostKeptSeconds) {
      this.effects.clear();
      this.keptSeconds = 0;
    }
    const effect =
      this.effects.get(key) ??
      decoded(bytes).then((sound) => {
        this.keptSeconds += sound?.duration ?? 0;
        return sound;
      });
    this.effects.set(key, effect);
    return effect;
  }
}
