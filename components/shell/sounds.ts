const VOLUME = 0.06;
const NOTE_GAP_SECONDS = 0.1;

const SOUNDS = {
  card: { pitches: [210], seconds: 0.07 },
  foundation: { pitches: [660], seconds: 0.22 },
  win: { pitches: [523, 659, 784, 1047], seconds: 0.7 },
};

let context: AudioContext | undefined;
let notesSounding = 0;

function playNote(audio: AudioContext, pitch: number, start: number, seconds: number): void {
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  notesSounding += 1;
  tone.onended = () => {
    // A running context would keep an idle tab's audio thread awake.
    if (--notesSounding === 0) void audio.suspend();
  };
  tone.start(start);
  tone.stop(start + seconds);
}

export function playSound(name: keyof typeof SOUNDS): void {
  const audio = (context ??= new AudioContext());
  const { pitches, seconds } = SOUNDS[name];
  void audio.resume();
  pitches.forEach((pitch, order) => playNote(audio, pitch, audio.currentTime + order * NOTE_GAP_SECONDS, seconds));
}
