export { FormatError } from "./checks/format-error.js";
export type { Binding, PropertyTarget } from "./clips/binding.js";
export { Clip, type ClipInit, type ClipNode, type Marker, type MarkerInit } from "./clips/clip.js";
export type { Track } from "./clips/track.js";
export type { Key, KeyColumns, KeyEase, Keys, KeyValue, TimeMap, TrackInit } from "./clips/track-init.js";
export { type BezierHandles, cubicBezier } from "./curves/bezier.js";
export { cssEasing } from "./curves/css-easing.js";
export type { Ease, EaseName, Easing } from "./curves/easing.js";
export { type StepJump, steps } from "./curves/steps.js";
export type { Emitter } from "./events/emitter.js";
export { StateMachine, type StateMachineEvents, type StateMachineOptions } from "./machines/state-machine.js";
export type { Transition } from "./machines/transitions.js";
export type { MediaClient, MediaPlayback } from "./media/media-client.js";
export type { MediaTimerEvents } from "./media/media-timer.js";
export { MediaTimer, type MediaTimerOptions } from "./media/media-timer.js";
export type { Blend, BlendMember, BlendOptions, BlendPoint, MoveToOptions } from "./mixer/blend.js";
export type { Layer, LayerOptions } from "./mixer/layer.js";
export type { LayerMode } from "./mixer/layer-content.js";
export type { LayerMask } from "./mixer/mask.js";
export {
  type CrossfadeOptions,
  Mixer,
  type MixerEvents,
  type MixerOptions,
  type PlayOnceOptions,
} from "./mixer/mixer.js";
export type { RootMotionOptions } from "./mixer/root-motion/options.js";
export type { Travel } from "./mixer/root-motion/travel.js";
export { type AlongOptions, along } from "./motion/along.js";
export { type GlideOptions, type GlideProps, glide, type Inertia } from "./motion/glide.js";
export { MotionPath, type MotionPathOptions } from "./motion/motion-path.js";
export { type ShakeOptions, shake } from "./motion/shake.js";
export { turnTo } from "./motion/turn-to.js";
export type { Joint } from "./rigs/joints.js";
export { Pose } from "./rigs/pose.js";
export { type RetargetClipOptions, retargetClip } from "./rigs/retarget-clip.js";
export { type JointInit, Rig, type RigJoint } from "./rigs/rig.js";
export { Field, type FieldEvents } from "./routes/field.js";
export { type PropertyFor, Router } from "./routes/router.js";
export { Component, type ComponentClass, SceneNode, type SceneNodeOptions } from "./scene/scene-node.js";
export { TimerComponent, type TimerComponentOptions } from "./scene/timer-component.js";
export { run, type Script } from "./sequences/run.js";
export {
  type PlaceOptions,
  Sequence,
  type SequenceCallback,
  type SequenceOptions,
  type SequencePlace,
} from "./sequences/sequence.js";
export { type StaggerOptions, stagger } from "./sequences/stagger.js";
export type { KeyOf } from "./time/abort-object.js";
export { Clock } from "./time/clock.js";
export type { ChildClockOptions, ClockOptions } from "./time/clock-options.js";
export { defaultClock, play } from "./time/default-clock.js";
export { type DriveOptions, drive } from "./time/drive.js";
export { IntervalTimer, type TimerEvents } from "./time/interval-timer.js";
export type { ClockEvents, FrameEvent } from "./time/phases.js";
export type { Snapshot } from "./time/snapshot.js";
export type { Direction, Outcome, Startable, Status } from "./time/startable.js";
export { Timestamp } from "./time/timestamp.js";
export type { TrackSelector } from "./timelines/bound-clip.js";
export type { Span } from "./timelines/excerpt.js";
export type { FrameMode, FrameModes, RetargetOptions, TrackValue } from "./timelines/retarget.js";
export type { SkippedTrack } from "./timelines/skipped-tracks.js";
export {
  Timeline,
  type TimelineOptions,
  type TimelineTrack,
} from "./timelines/timeline.js";
export type { TimelineEvents } from "./timelines/timeline-events.js";
export type { JumpOptions, Playable } from "./transport/playable.js";
export type { PlayableEvents } from "./transport/signals.js";
export type { PlayableOptions } from "./transport/timing.js";
export { by, colorTo, type Motion, through } from "./tweens/motion.js";
export type {
  CustomTarget,
  EndValues,
  Holding,
  NumberProps,
  NumericPaths,
  PathMotion,
  PathOf,
  PropsOf,
  Shaped,
  TweenProps,
} from "./tweens/props.js";
export { set } from "./tweens/set.js";
export { type QuaternionLike, slerpTo } from "./tweens/slerp-to.js";
export { type SpringOptions, spring } from "./tweens/spring.js";
export { type EaseOptions, type TweenOptions, tween } from "./tweens/tween.js";
export { tweenValue } from "./tweens/tween-value.js";
