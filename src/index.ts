export type { Binding, PropertyTarget } from "./clips/binding.js";
export { Clip, type ClipInit, type ClipNode, type Marker, type MarkerInit } from "./clips/clip.js";
export type { Layer, LayerMask, LayerMode, LayerOptions } from "./clips/mixer/layer.js";
export { type CrossfadeOptions, Mixer, type MixerOptions, type PlayOnceOptions } from "./clips/mixer/mixer.js";
export type { FrameMode, FrameModes, RetargetOptions, TrackValue } from "./clips/retarget.js";
export type { Span } from "./clips/span.js";
export {
  Timeline,
  type TimelineOptions,
  type TimelineTrack,
  type TrackSelector,
} from "./clips/timeline.js";
export type { TimelineEvents } from "./clips/timeline-course.js";
export type { Track } from "./clips/track.js";
export type { Key, KeyColumns, KeyEase, Keys, KeyValue, TimeMap, TrackInit } from "./clips/track-init.js";
export { type BezierHandles, cubicBezier } from "./curves/bezier.js";
export { cssEasing } from "./curves/css-easing.js";
export type { Ease, EaseName, Easing } from "./curves/easing.js";
export { type StepJump, steps } from "./curves/steps.js";
export type { Emitter } from "./events/emitter.js";
export { FormatError } from "./formats/format-error.js";
export type { MediaClient, MediaPlayback } from "./media/media-client.js";
export type { MediaTimerEvents } from "./media/media-run.js";
export { MediaTimer, type MediaTimerOptions } from "./media/media-timer.js";
export { by, colorTo, type Motion, through } from "./playback/motion.js";
export type { JumpOptions, Playable } from "./playback/playable.js";
export { run, type Script } from "./playback/run.js";
export { Sequence, type SequenceCallback, type SequenceOptions } from "./playback/sequence.js";
export { set } from "./playback/set.js";
export type { PlayableEvents } from "./playback/signals.js";
export { type QuaternionLike, slerpTo } from "./playback/slerp-to.js";
export { type SpringOptions, spring } from "./playback/spring.js";
export { stagger } from "./playback/stagger.js";
export type { PlayableOptions } from "./playback/timing.js";
export { type EaseOptions, type TweenOptions, tween } from "./playback/tween.js";
export type {
  CustomTarget,
  EndValues,
  Holding,
  NumberProps,
  NumericPaths,
  TweenProps,
} from "./playback/tween-props.js";
export { tweenValue } from "./playback/tween-value.js";
export type { Joint } from "./rigs/joints.js";
export { Pose } from "./rigs/pose.js";
export { type RetargetClipOptions, retargetClip } from "./rigs/retarget-clip.js";
export { type JointInit, Rig, type RigJoint } from "./rigs/rig.js";
export { Field, type FieldEvents } from "./routes/field.js";
export { type PropertyFor, Router } from "./routes/router.js";
export { Component, type ComponentClass } from "./scene/component.js";
export { SceneNode, type SceneNodeOptions } from "./scene/scene-node.js";
export { TimerComponent, type TimerComponentOptions } from "./scene/timer-component.js";
export { Clock } from "./time/clock.js";
export type { ClockOptions } from "./time/clock-options.js";
export { defaultClock, play } from "./time/default-clock.js";
export { type DriveOptions, drive } from "./time/drive.js";
export { IntervalTimer, type TimerEvents } from "./time/interval-timer.js";
export type { ClockEvents, FrameEvent } from "./time/phases.js";
export type { Snapshot } from "./time/snapshot.js";
export type { Direction, Outcome, Startable, Status } from "./time/startable.js";
export { Timestamp } from "./time/timestamp.js";
