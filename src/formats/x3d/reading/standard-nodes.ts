// The fields of the standard's nodes. A declaration is an access ("in", "out" or "init"; none for read-write), a type,
// and names, each with its default where that is not the type's own. `metadata`, which every node has, is left out.

const BOUNDED = "SFBool visible=TRUE, bboxDisplay; init SFVec3f bboxSize=-1 -1 -1, bboxCenter";
const GROUP = `${BOUNDED}; in MFNode addChildren, removeChildren; MFNode children`;
const PLACED = "SFVec3f translation, scale=1 1 1, center; SFRotation rotation, scaleOrientation";
const BINDABLE = "in SFBool set_bind; out SFBool isBound; out SFTime bindTime";
const SENSOR = "SFString description; SFBool enabled=TRUE; out SFBool isActive";
const TIMED = `${SENSOR}; SFTime startTime, resumeTime, pauseTime, stopTime; out SFBool isPaused;
  out SFTime elapsedTime`;
const LINKED = "SFBool load=TRUE; MFString url; SFTime autoRefresh, autoRefreshTimeLimit=3600";
const KEYED = "in SFFloat set_fraction; MFFloat key";
const VERTICES = "MFNode attrib; SFNode fogCoord, color, normal, coord";
const FACES = `${VERTICES}; init SFBool solid=TRUE, ccw=TRUE, colorPerVertex=TRUE, normalPerVertex=TRUE;
  SFNode texCoord`;
const LIGHT = "SFBool on=TRUE, shadows; SFColor color=1 1 1; SFFloat intensity=1, ambientIntensity, shadowIntensity=1";
const VIEWPOINT = `${BINDABLE}; SFString description; SFRotation orientation; SFFloat nearDistance=-1, farDistance=-1;
  SFBool viewAll, jump=TRUE, retainUserOffsets; SFNode navigationInfo`;
const DAMPER = "init SFInt32 order=3; SFTime tau=0.3; SFFloat tolerance=-1; out SFBool isActive";
const CHANNELS = `SFFloat gain=1; SFInt32 channelCount; SFString channelCountMode="MAX",
  channelInterpretation="SPEAKERS"`;
const EMITTER = "SFBool on=TRUE; SFFloat speed, variation=0.25, mass, surfaceArea";
const PICKER = `${SENSOR}; MFString objectType="ALL"; SFString matchCriterion="MATCH_ANY";
  init SFString intersectionType="BOUNDS", sortOrder="CLOSEST"; SFNode pickingGeometry; MFNode pickTarget;
  out MFNode pickedGeometry`;
const JOINT = 'MFString forceOutput="NONE"; SFNode body1, body2';

export const STANDARD_NODES: Readonly<Record<string, string>> = {
  // CADGeometry
  CADAssembly: `${GROUP}; SFString name`,
  CADFace: `${BOUNDED}; SFString name; SFNode shape`,
  CADLayer: `${GROUP}; SFString name`,
  CADPart: `${GROUP}; ${PLACED}; SFString name`,
  IndexedQuadSet: `${FACES}; in MFInt32 set_index; init MFInt32 index`,
  QuadSet: FACES,

  // Core
  MetadataBoolean: "SFString name, reference; MFBool value",
  MetadataDouble: "SFString name, reference; MFDouble value",
  MetadataFloat: "SFString name, reference; MFFloat value",
  MetadataInteger: "SFString name, reference; MFInt32 value",
  MetadataSet: "SFString name, reference; MFNode value",
  MetadataString: "SFString name, reference; MFString value",
  WorldInfo: "SFString title; MFString info",

  // CubeMapTexturing
  ComposedCubeMapTexture: `SFString description; SFNode frontTexture, backTexture, leftTexture, rightTexture,
    topTexture, bottomTexture; init SFNode textureProperties`,
  GeneratedCubeMapTexture: 'SFString description, update="NONE"; init SFInt32 size=128; init SFNode textureProperties',
  ImageCubeMapTexture: `${LINKED}; SFString description; init SFNode textureProperties`,

  // EnvironmentalEffects
  Background: `${BINDABLE}; MFString frontUrl, backUrl, leftUrl, rightUrl, topUrl, bottomUrl; MFFloat skyAngle,
    groundAngle; MFColor skyColor=0 0 0, groundColor; SFFloat transparency`,
  Fog: `${BINDABLE}; SFString fogType="LINEAR"; SFColor color=1 1 1; SFFloat visibilityRange`,
  FogCoordinate: "MFFloat depth",
  LocalFog: 'SFBool enabled=TRUE; SFString fogType="LINEAR"; SFColor color=1 1 1; SFFloat visibilityRange',
  TextureBackground: `${BINDABLE}; MFFloat skyAngle, groundAngle; MFColor skyColor=0 0 0, groundColor;
    SFFloat transparency; SFNode frontTexture, backTexture, leftTexture, rightTexture, topTexture, bottomTexture`,

  // EnvironmentalSensor
  ProximitySensor: `${SENSOR}; SFVec3f size, center; out SFTime enterTime, exitTime; out SFVec3f position_changed,
    centerOfRotation_changed; out SFRotation orientation_changed`,
  TransformSensor: `${SENSOR}; SFVec3f size, center; out SFTime enterTime, exitTime; out SFVec3f position_changed;
    out SFRotation orientation_changed; SFNode targetObject`,
  VisibilitySensor: `${SENSOR}; SFVec3f size, center; out SFTime enterTime, exitTime`,

  // EventUtilities
  BooleanFilter: "in SFBool set_boolean; out SFBool inputTrue, inputFalse, inputNegate",
  BooleanSequencer: `${KEYED}; in SFBool previous, next; MFBool keyValue; out SFBool value_changed`,
  BooleanToggle: "in SFBool set_boolean; SFBool toggle",
  BooleanTrigger: "in SFTime set_triggerTime; out SFBool triggerTrue",
  IntegerSequencer: `${KEYED}; in SFBool previous, next; MFInt32 keyValue; out SFInt32 value_changed`,
  IntegerTrigger: "in SFBool set_boolean; SFInt32 integerKey=-1; out SFInt32 triggerValue",
  TimeTrigger: "in SFBool set_boolean; out SFTime triggerTime",

  // Followers
  ColorChaser: `in SFColor set_value, set_destination; init SFColor initialValue=0.8 0.8 0.8,
    initialDestination=0.8 0.8 0.8; init SFTime duration=1; out SFBool isActive; out SFColor value_changed`,
  ColorDamper: `${DAMPER}; in SFColor set_value, set_destination; init SFColor initialValue=0.8 0.8 0.8,
    initialDestination=0.8 0.8 0.8; out SFColor value_changed`,
  CoordinateChaser: `in MFVec3f set_value, set_destination; init MFVec3f initialValue=0 0 0, initialDestination=0 0 0;
    init SFTime duration=1; out SFBool isActive; out MFVec3f value_changed`,
  CoordinateDamper: `${DAMPER}; in MFVec3f set_value, set_destination; init MFVec3f initialValue=0 0 0,
    initialDestination=0 0 0; out MFVec3f value_changed`,
  OrientationChaser: `in SFRotation set_value, set_destination; init SFRotation initialValue=0 1 0 0,
    initialDestination=0 1 0 0; init SFTime duration=1; out SFBool isActive; out SFRotation value_changed`,
  OrientationDamper: `${DAMPER}; in SFRotation set_value, set_destination; init SFRotation initialValue=0 1 0 0,
    initialDestination=0 1 0 0; out SFRotation value_changed`,
  PositionChaser: `in SFVec3f set_value, set_destination; init SFVec3f initialValue, initialDestination;
    init SFTime duration=1; out SFBool isActive; out SFVec3f value_changed`,
  PositionChaser2D: `in SFVec2f set_value, set_destination; init SFVec2f initialValue, initialDestination;
    init SFTime duration=1; out SFBool isActive; out SFVec2f value_changed`,
  PositionDamper: `${DAMPER}; in SFVec3f set_value, set_destination; init SFVec3f initialValue, initialDestination;
    out SFVec3f value_changed`,
  PositionDamper2D: `${DAMPER}; in SFVec2f set_value, set_destination; init SFVec2f initialValue, initialDestination;
    out SFVec2f value_changed`,
  ScalarChaser: `in SFFloat set_value, set_destination; init SFFloat initialValue, initialDestination;
    init SFTime duration=1; out SFBool isActive; out SFFloat value_changed`,
  ScalarDamper: `${DAMPER}; in SFFloat set_value, set_destination; init SFFloat initialValue, initialDestination;
    out SFFloat value_changed`,
  TexCoordChaser2D: `in MFVec2f set_value, set_destination; init MFVec2f initialValue, initialDestination;
    init SFTime duration=1; out SFBool isActive; out MFVec2f value_changed`,
  TexCoordDamper2D: `${DAMPER}; in MFVec2f set_value, set_destination; init MFVec2f initialValue, initialDestination;
    out MFVec2f value_changed`,

  // Geometry2D
  Arc2D: "init SFFloat startAngle, endAngle=1.570796, radius=1",
  ArcClose2D: `init SFString closureType="PIE"; init SFFloat startAngle, endAngle=1.570796, radius=1;
    init SFBool solid`,
  Circle2D: "init SFFloat radius=1",
  Disk2D: "init SFFloat innerRadius, outerRadius=1; init SFBool solid",
  Polyline2D: "init MFVec2f lineSegments",
  Polypoint2D: "MFVec2f point",
  Rectangle2D: "init SFVec2f size=2 2; init SFBool solid",
  TriangleSet2D: "MFVec2f vertices; init SFBool solid",

  // Geometry3D
  Box: "init SFVec3f size=2 2 2; init SFBool solid=TRUE",
  Cone: "SFBool side=TRUE, bottom=TRUE; init SFFloat height=2, bottomRadius=1; init SFBool solid=TRUE",
  Cylinder: "SFBool top=TRUE, side=TRUE, bottom=TRUE; init SFFloat height=2, radius=1; init SFBool solid=TRUE",
  ElevationGrid: `in MFFloat set_height; init SFInt32 xDimension, zDimension; init SFFloat xSpacing=1, zSpacing=1,
    creaseAngle; init SFBool solid=TRUE, ccw=TRUE, colorPerVertex=TRUE, normalPerVertex=TRUE; MFNode attrib;
    SFNode fogCoord, color, texCoord, normal; init MFFloat height`,
  Extrusion: `in MFVec2f set_crossSection, set_scale; in MFRotation set_orientation; in MFVec3f set_spine;
    init SFBool beginCap=TRUE, endCap=TRUE, solid=TRUE, ccw=TRUE, convex=TRUE; init SFFloat creaseAngle;
    init MFVec2f crossSection=1 1 1 -1 -1 -1 -1 1 1 1, scale=1 1; init MFRotation orientation=0 0 1 0;
    init MFVec3f spine=0 0 0 0 1 0`,
  IndexedFaceSet: `${FACES}; in MFInt32 set_colorIndex, set_texCoordIndex, set_normalIndex, set_coordIndex;
    init SFBool convex=TRUE; init SFFloat creaseAngle; init MFInt32 colorIndex, texCoordIndex, normalIndex, coordIndex`,
  Sphere: "init SFFloat radius=1; init SFBool solid=TRUE",

  // Geospatial
  GeoCoordinate: 'init SFNode geoOrigin; init MFString geoSystem="GD" "WE"; MFVec3d point',
  GeoElevationGrid: `init SFNode geoOrigin; init MFString geoSystem="GD" "WE"; in MFDouble set_height;
    init SFVec3d geoGridOrigin; init SFInt32 xDimension, zDimension; init SFDouble xSpacing=1, zSpacing=1,
    creaseAngle; SFFloat yScale=1; init SFBool solid=TRUE, ccw=TRUE, colorPerVertex=TRUE, normalPerVertex=TRUE;
    SFNode color, texCoord, normal; init MFDouble height=0 0`,
  GeoLOD: `${BOUNDED}; init SFNode geoOrigin; init MFString geoSystem="GD" "WE", rootUrl, child1Url, child2Url,
    child3Url, child4Url; init SFVec3d center; init SFFloat range=10; out SFInt32 level_changed=-1;
    init MFNode rootNode; out MFNode children`,
  GeoLocation: `${GROUP}; init SFNode geoOrigin; init MFString geoSystem="GD" "WE"; SFVec3d geoCoords`,
  GeoMetadata: `${LINKED}; SFString description; MFString summary; MFNode data`,
  GeoOrigin: 'init MFString geoSystem="GD" "WE"; SFVec3d geoCoords; init SFBool rotateYUp',
  GeoPositionInterpolator: `${KEYED}; init SFNode geoOrigin; init MFString geoSystem="GD" "WE"; MFVec3d keyValue;
    out SFVec3f value_changed; out SFVec3d geovalue_changed`,
  GeoProximitySensor: `${SENSOR}; init SFNode geoOrigin; init MFString geoSystem="GD" "WE"; SFVec3f size;
    SFVec3d center, geoCenter; out SFTime enterTime, exitTime; out SFVec3d geoCoord_changed;
    out SFVec3f position_changed, centerOfRotation_changed; out SFRotation orientation_changed`,
  GeoTouchSensor: `${SENSOR}; init SFNode geoOrigin; init MFString geoSystem="GD" "WE";
    out SFVec2f hitTexCoord_changed; out SFVec3f hitNormal_changed, hitPoint_changed; out SFVec3d hitGeoCoord_changed;
    out SFBool isOver; out SFTime touchTime`,
  GeoTransform: `${GROUP}; SFVec3f translation, scale=1 1 1; SFRotation rotation, scaleOrientation;
    init SFNode geoOrigin; init MFString geoSystem="GD" "WE"; SFVec3d geoCenter`,
  GeoViewpoint: `${VIEWPOINT}; init SFNode geoOrigin; init MFString geoSystem="GD" "WE"; SFVec3d position=0 0 100000,
    centerOfRotation; SFFloat fieldOfView=0.785398; init SFFloat speedFactor=1`,

  // Grouping
  Group: GROUP,
  StaticGroup: `${BOUNDED}; init MFNode children`,
  Switch: `${GROUP}; SFInt32 whichChoice=-1; MFNode choice`,
  Transform: `${GROUP}; ${PLACED}`,

  // HAnim
  HAnimDisplacer: "SFString description, name; SFFloat weight; MFInt32 coordIndex; MFVec3f displacements",
  HAnimHumanoid: `${PLACED}; ${BOUNDED}; SFString description, name, version="2.1", skeletalConfiguration="BASIC";
    MFString info; SFInt32 loa=-1; MFNode skeleton, joints, segments, sites, viewpoints, children, motions, skin;
    MFVec3f jointBindingPositions, jointBindingScales; MFRotation jointBindingRotations; MFBool motionsEnabled;
    SFNode skinBindingNormals, skinBindingCoords, skinNormal, skinCoord`,
  HAnimJoint: `${GROUP}; ${PLACED}; SFString description, name; SFRotation limitOrientation; MFFloat llimit=0 0 0,
    ulimit=0 0 0, stiffness=0 0 0, skinCoordWeight; SFFloat minAngle, maxAngle; MFInt32 skinCoordIndex;
    MFNode displacers`,
  HAnimMotion: `SFString description, name, joints, channels; SFInt32 loa=-1, frameIndex, frameIncrement=1,
    startFrame, endFrame; SFBool enabled=TRUE, loop; MFBool channelsEnabled; MFFloat values; in SFBool next, previous;
    SFTime frameDuration=0.1; out SFTime cycleTime, elapsedTime; out SFInt32 frameCount`,
  HAnimSegment: `${GROUP}; SFString description, name; SFFloat mass; SFVec3f centerOfMass;
    MFFloat momentsOfInertia=0 0 0 0 0 0 0 0 0; MFNode displacers; SFNode coord`,
  HAnimSite: `${GROUP}; ${PLACED}; SFString description, name`,

  // Interpolation
  ColorInterpolator: `${KEYED}; MFColor keyValue; out SFColor value_changed`,
  CoordinateInterpolator: `${KEYED}; MFVec3f keyValue; out MFVec3f value_changed`,
  CoordinateInterpolator2D: `${KEYED}; MFVec2f keyValue; out MFVec2f value_changed`,
  EaseInEaseOut: `${KEYED}; MFVec2f easeInEaseOut; out SFFloat modifiedFraction_changed`,
  NormalInterpolator: `${KEYED}; MFVec3f keyValue; out MFVec3f value_changed`,
  OrientationInterpolator: `${KEYED}; MFRotation keyValue; out SFRotation value_changed`,
  PositionInterpolator: `${KEYED}; MFVec3f keyValue; out SFVec3f value_changed`,
  PositionInterpolator2D: `${KEYED}; MFVec2f keyValue; out SFVec2f value_changed`,
  ScalarInterpolator: `${KEYED}; MFFloat keyValue; out SFFloat value_changed`,
  SplinePositionInterpolator: `${KEYED}; SFBool closed, normalizeVelocity; MFVec3f keyValue, keyVelocity;
    out SFVec3f value_changed`,
  SplinePositionInterpolator2D: `${KEYED}; SFBool closed, normalizeVelocity; MFVec2f keyValue, keyVelocity;
    out SFVec2f value_changed`,
  SplineScalarInterpolator: `${KEYED}; SFBool closed, normalizeVelocity; MFFloat keyValue, keyVelocity;
    out SFFloat value_changed`,
  SquadOrientationInterpolator: `${KEYED}; SFBool closed, normalizeVelocity; MFRotation keyValue;
    out SFRotation value_changed`,

  // KeyDeviceSensor
  KeySensor: `${SENSOR}; out SFBool controlKey, shiftKey, altKey; out SFInt32 actionKeyPress, actionKeyRelease;
    out SFString keyPress, keyRelease`,
  StringSensor: `${SENSOR}; SFBool deletionAllowed=TRUE; out SFString enteredText, finalText`,

  // Layering
  Layer: `SFBool pickable=TRUE, visible=TRUE; MFString objectType="ALL"; SFNode viewport; in MFNode addChildren,
    removeChildren; MFNode children`,
  LayerSet: "SFInt32 activeLayer; MFInt32 order=0; MFNode layers",
  Viewport: `${GROUP}; MFFloat clipBoundary=0 1 0 1`,

  // Layout
  Layout: `MFString align="CENTER" "CENTER", offsetUnits="WORLD" "WORLD", sizeUnits="WORLD" "WORLD",
    scaleMode="NONE" "NONE"; MFFloat offset=0 0, size=1 1`,
  LayoutGroup: `${GROUP}; SFNode layout, viewport`,
  LayoutLayer: `SFBool pickable=TRUE, visible=TRUE; MFString objectType="ALL"; SFNode layout, viewport;
    in MFNode addChildren, removeChildren; MFNode children`,
  ScreenFontStyle: `SFString language, style="PLAIN"; MFString family="SERIF", justify="BEGIN"; SFFloat pointSize=12,
    spacing=1; SFBool horizontal=TRUE, leftToRight=TRUE, topToBottom=TRUE`,
  ScreenGroup: GROUP,

  // Lighting
  DirectionalLight: `${LIGHT}; SFBool global; SFVec3f direction=0 0 -1`,
  EnvironmentLight: `${LIGHT}; SFBool global=TRUE; SFVec3f origin; SFRotation rotation; MFFloat diffuseCoefficients;
    SFNode diffuseTexture, specularTexture`,
  PointLight: `${LIGHT}; SFBool global=TRUE; SFVec3f attenuation=1 0 0, location; SFFloat radius=100`,
  SpotLight: `${LIGHT}; SFBool global=TRUE; SFVec3f attenuation=1 0 0, location, direction=0 0 -1; SFFloat radius=100,
    beamWidth=0.589049, cutOffAngle=1.570796`,

  // NURBS
  Contour2D: "in MFNode addChildren, removeChildren; MFNode children",
  ContourPolyline2D: "MFVec2d controlPoint",
  NurbsCurve: `SFInt32 tessellation; init SFBool closed; init SFInt32 order=3; init MFDouble knot; MFDouble weight;
    SFNode controlPoint`,
  NurbsCurve2D: `SFInt32 tessellation; init SFBool closed; init SFInt32 order=3; init MFDouble knot; MFDouble weight;
    MFVec2d controlPoint`,
  NurbsOrientationInterpolator: `in SFFloat set_fraction; SFInt32 order=3; MFDouble knot, weight; SFNode controlPoint;
    out SFRotation value_changed`,
  NurbsPatchSurface: `SFInt32 uTessellation, vTessellation; init SFBool solid=TRUE, uClosed, vClosed;
    init SFInt32 uOrder=3, vOrder=3, uDimension, vDimension; init MFDouble uKnot, vKnot; MFDouble weight;
    SFNode texCoord, controlPoint`,
  NurbsPositionInterpolator: `in SFFloat set_fraction; SFInt32 order=3; MFDouble knot, weight; SFNode controlPoint;
    out SFVec3f value_changed`,
  NurbsSet: `${BOUNDED}; SFFloat tessellationScale=1; in MFNode addGeometry, removeGeometry; MFNode geometry`,
  NurbsSurfaceInterpolator: `in SFVec2f set_fraction; init SFInt32 uOrder=3, vOrder=3, uDimension, vDimension;
    init MFDouble uKnot, vKnot; MFDouble weight; SFNode controlPoint; out SFVec3f normal_changed, position_changed`,
  NurbsSweptSurface: "init SFBool solid=TRUE, ccw=TRUE; SFNode crossSectionCurve, trajectoryCurve",
  NurbsSwungSurface: "init SFBool solid=TRUE, ccw=TRUE; SFNode profileCurve, trajectoryCurve",
  NurbsTextureCoordinate: `init SFInt32 uOrder=3, vOrder=3, uDimension, vDimension; init MFDouble uKnot, vKnot;
    MFDouble weight; MFVec2f controlPoint`,
  NurbsTrimmedSurface: `SFInt32 uTessellation, vTessellation; init SFBool solid=TRUE, uClosed, vClosed;
    init SFInt32 uOrder=3, vOrder=3, uDimension, vDimension; init MFDouble uKnot, vKnot; MFDouble weight;
    SFNode texCoord, controlPoint; in MFNode addTrimmingContour, removeTrimmingContour; MFNode trimmingContour`,

  // Navigation
  Billboard: `${GROUP}; SFVec3f axisOfRotation=0 1 0`,
  Collision: `${GROUP}; ${SENSOR}; out SFTime collideTime; init SFNode proxy; SFBool collide=TRUE`,
  LOD: `${GROUP}; init SFBool forceTransitions; init SFVec3f center; init MFFloat range; out SFInt32 level_changed=-1;
    MFNode level`,
  NavigationInfo: `${BINDABLE}; MFString type="EXAMINE" "ANY", transitionType="LINEAR";
    MFFloat avatarSize=0.25 1.6 0.75; SFFloat speed=1, visibilityLimit; SFBool headlight=TRUE;
    SFTime transitionTime=1; out SFBool transitionComplete`,
  OrthoViewpoint: `${VIEWPOINT}; SFVec3f position=0 0 10, centerOfRotation; MFFloat fieldOfView=-1 -1 1 1`,
  Viewpoint: `${VIEWPOINT}; SFVec3f position=0 0 10, centerOfRotation; SFFloat fieldOfView=0.785398`,
  ViewpointGroup: `SFString description; SFBool displayed=TRUE, retainUserOffsets; SFVec3f size, center;
    MFNode children`,

  // Networking
  Anchor: `${GROUP}; ${LINKED}; SFString description; MFString parameter`,
  Inline: `${BOUNDED}; ${LINKED}; SFString description; SFBool global`,
  LoadSensor: `${SENSOR}; SFTime timeOut; out SFBool isLoaded; out SFFloat progress; out SFTime loadTime;
    MFNode children, watchList`,

  // ParticleSystems
  BoundedPhysicsModel: "SFBool enabled=TRUE; SFFloat damping=1; SFNode geometry",
  ConeEmitter: `${EMITTER}; SFVec3f position, direction=0 1 0; SFFloat angle=0.785398`,
  ExplosionEmitter: `${EMITTER}; SFVec3f position`,
  ForcePhysicsModel: "SFBool enabled=TRUE; SFVec3f force=0 -9.8 0",
  ParticleSystem: `${BOUNDED}; SFBool enabled=TRUE, createParticles=TRUE, castShadow=TRUE;
    init SFString geometryType="QUAD"; SFInt32 maxParticles=200; SFTime particleLifetime=5;
    SFFloat lifetimeVariation=0.25; SFVec2f particleSize=0.02 0.02; init SFNode emitter, color, texCoord;
    init MFNode physics; init MFFloat colorKey, texCoordKey; out SFBool isActive; SFNode appearance, geometry`,
  PointEmitter: `${EMITTER}; SFVec3f position, direction=0 1 0`,
  PolylineEmitter: `${EMITTER}; in MFInt32 set_coordIndex; SFVec3f direction=0 1 0; init MFInt32 coordIndex=-1;
    SFNode coord`,
  SurfaceEmitter: `${EMITTER}; init SFNode surface`,
  VolumeEmitter: `${EMITTER}; in MFInt32 set_coordIndex; init SFBool internal=TRUE; SFVec3f direction=0 1 0;
    init MFInt32 coordIndex=-1; SFNode coord`,
  WindPhysicsModel: "SFBool enabled=TRUE; SFVec3f direction=1 0 0; SFFloat speed=0.1, gustiness=0.1, turbulence",

  // Picking
  LinePickSensor: `${PICKER}; out MFVec3f pickedTextureCoordinate, pickedNormal, pickedPoint`,
  PickableGroup: `${GROUP}; SFString description; SFBool pickable=TRUE; MFString objectType="ALL"`,
  PointPickSensor: `${PICKER}; out MFVec3f pickedPoint`,
  PrimitivePickSensor: PICKER,
  VolumePickSensor: PICKER,

  // PointingDeviceSensor
  CylinderSensor: `${SENSOR}; SFRotation axisRotation=0 1 0 0; SFFloat diskAngle=0.26179167, minAngle, maxAngle=-1,
    offset; SFBool autoOffset=TRUE; out SFVec3f trackPoint_changed; out SFRotation rotation_changed; out SFBool isOver`,
  PlaneSensor: `${SENSOR}; SFRotation axisRotation; SFBool autoOffset=TRUE; SFVec3f offset; SFVec2f minPosition,
    maxPosition=-1 -1; out SFVec3f trackPoint_changed, translation_changed; out SFBool isOver`,
  SphereSensor: `${SENSOR}; SFBool autoOffset=TRUE; SFRotation offset=0 1 0 0; out SFVec3f trackPoint_changed;
    out SFRotation rotation_changed; out SFBool isOver`,
  TouchSensor: `${SENSOR}; out SFVec2f hitTexCoord_changed; out SFVec3f hitNormal_changed, hitPoint_changed;
    out SFBool isOver; out SFTime touchTime`,

  // Rendering
  ClipPlane: "SFBool enabled=TRUE; SFVec4f plane=0 1 0 0",
  Color: "MFColor color",
  ColorRGBA: "MFColorRGBA color",
  Coordinate: "MFVec3f point",
  CoordinateDouble: "MFVec3d point",
  IndexedLineSet: `${VERTICES}; in MFInt32 set_colorIndex, set_coordIndex; init SFBool colorPerVertex=TRUE;
    init MFInt32 colorIndex, coordIndex`,
  IndexedTriangleFanSet: `${FACES}; in MFInt32 set_index; init MFInt32 index`,
  IndexedTriangleSet: `${FACES}; in MFInt32 set_index; init MFInt32 index`,
  IndexedTriangleStripSet: `${FACES}; in MFInt32 set_index; init MFInt32 index`,
  LineSet: `${VERTICES}; MFInt32 vertexCount`,
  Normal: "MFVec3f vector",
  PointSet: VERTICES,
  TriangleFanSet: `${FACES}; MFInt32 fanCount`,
  TriangleSet: FACES,
  TriangleStripSet: `${FACES}; MFInt32 stripCount`,

  // RigidBodyPhysics
  BallJoint: `${JOINT}; SFVec3f anchorPoint; out SFVec3f body1AnchorPoint, body2AnchorPoint`,
  CollidableOffset: `${BOUNDED}; SFBool enabled=TRUE; SFVec3f translation; SFRotation rotation; init SFNode collidable`,
  CollidableShape: `${BOUNDED}; SFBool enabled=TRUE; SFVec3f translation; SFRotation rotation; init SFNode shape`,
  CollisionCollection: `${BOUNDED}; SFString description; SFBool enabled=TRUE; MFString appliedParameters="BOUNCE";
    SFFloat bounce, minBounceSpeed=0.1, softnessConstantForceMix=0.0001, softnessErrorCorrection=0.8;
    SFVec2f frictionCoefficients, surfaceSpeed, slipFactors; MFNode collidables`,
  CollisionSensor: `${SENSOR}; out MFNode intersections, contacts; SFNode collider`,
  CollisionSpace: `${BOUNDED}; SFBool enabled=TRUE, useGeometry; MFNode collidables`,
  Contact: `SFVec3f position, contactNormal=0 1 0, frictionDirection=0 1 0; SFFloat depth, bounce, minBounceSpeed,
    softnessConstantForceMix=0.0001, softnessErrorCorrection=0.8; MFString appliedParameters="BOUNCE";
    SFVec2f frictionCoefficients, surfaceSpeed, slipCoefficients; SFNode geometry1, geometry2, body1, body2`,
  DoubleAxisHingeJoint: `${JOINT}; SFVec3f anchorPoint, axis1=1 0 0, axis2=0 1 0; SFFloat minAngle1=-3.141592653,
    maxAngle1=3.141592653, desiredAngularVelocity1, desiredAngularVelocity2, maxTorque1, maxTorque2, stop1Bounce,
    stop1ConstantForceMix=0.001, stop1ErrorCorrection=0.8, suspensionForce, suspensionErrorCorrection=0.8;
    out SFVec3f body1AnchorPoint, body2AnchorPoint, body1Axis, body2Axis; out SFFloat hinge1Angle, hinge2Angle,
    hinge1AngleRate, hinge2AngleRate`,
  MotorJoint: `${JOINT}; init SFBool autoCalc; SFFloat axis1Angle, axis2Angle, axis3Angle, axis1Torque, axis2Torque,
    axis3Torque, stop1Bounce, stop2Bounce, stop3Bounce, stop1ErrorCorrection=0.8, stop2ErrorCorrection=0.8,
    stop3ErrorCorrection=0.8; SFInt32 enabledAxes=1; SFVec3f motor1Axis=1 0 0, motor2Axis=0 1 0, motor3Axis=0 0 1;
    out SFFloat motor1Angle, motor2Angle, motor3Angle, motor1AngleRate, motor2AngleRate, motor3AngleRate`,
  RigidBody: `${BOUNDED}; SFBool enabled=TRUE, fixed, useFiniteRotation, autoDamp, useGlobalGravity=TRUE, autoDisable;
    SFVec3f position, linearVelocity, angularVelocity, finiteRotationAxis=0 1 0, centerOfMass; SFRotation orientation;
    SFFloat linearDampingFactor=0.001, angularDampingFactor=0.001, mass=1, disableLinearSpeed, disableAngularSpeed;
    SFMatrix3f inertia; SFNode massDensityModel; MFVec3f forces, torques; SFTime disableTime; MFNode geometry`,
  RigidBodyCollection: `${BOUNDED}; in MFNode set_contacts; SFBool enabled=TRUE, preferAccuracy, autoDisable;
    SFFloat errorCorrection=0.8, constantForceMix=0.0001, maxCorrectionSpeed=-1, contactSurfaceThickness,
    disableLinearSpeed, disableAngularSpeed; SFInt32 iterations=10; SFVec3f gravity=0 -9.8 0; SFTime disableTime;
    init SFNode collider; MFNode bodies, joints`,
  SingleAxisHingeJoint: `${JOINT}; SFVec3f anchorPoint, axis=0 1 0; SFFloat minAngle=-3.141592653,
    maxAngle=3.141592653, stopBounce, stopErrorCorrection=0.8; out SFVec3f body1AnchorPoint, body2AnchorPoint;
    out SFFloat angle, angleRate`,
  SliderJoint: `${JOINT}; SFVec3f axis=0 1 0; SFFloat minSeparation, maxSeparation=1, sliderForce, stopBounce,
    stopErrorCorrection=1; out SFFloat separation, separationRate`,
  UniversalJoint: `${JOINT}; SFVec3f anchorPoint, axis1=1 0 0, axis2=0 1 0; SFFloat stop1Bounce, stop2Bounce,
    stop1ErrorCorrection=0.8, stop2ErrorCorrection=0.8; out SFVec3f body1Axis, body2Axis, body1AnchorPoint,
    body2AnchorPoint`,

  // Scripting
  Script: `${LINKED}; SFString description; init SFBool directOutput, mustEvaluate`,

  // Shaders
  ComposedShader: "in SFBool activate; out SFBool isSelected, isValid; init SFString language; MFNode parts",
  FloatVertexAttribute: "init SFString name; init SFInt32 numComponents=4; MFFloat value",
  Matrix3VertexAttribute: "init SFString name; MFMatrix3f value",
  Matrix4VertexAttribute: "init SFString name; MFMatrix4f value",
  PackagedShader: `${LINKED}; SFString description; in SFBool activate; out SFBool isSelected, isValid;
    init SFString language`,
  ProgramShader: "in SFBool activate; out SFBool isSelected, isValid; init SFString language; MFNode programs",
  ShaderPart: `${LINKED}; SFString description; init SFString type="VERTEX"`,
  ShaderProgram: `${LINKED}; SFString description; init SFString type="VERTEX"`,

  // Shape
  AcousticProperties: "SFString description; SFBool enabled=TRUE; SFFloat diffuse, specular, refraction, absorption",
  Appearance: `SFString alphaMode="AUTO"; SFFloat alphaCutoff=0.5; SFNode acousticProperties, pointProperties,
    lineProperties, fillProperties, material, backMaterial, texture, textureTransform, blendMode, depthMode;
    MFNode shaders`,
  FillProperties: "SFBool filled=TRUE, hatched=TRUE; SFInt32 hatchStyle=1; SFColor hatchColor=1 1 1",
  LineProperties: "SFBool applied=TRUE; SFInt32 linetype=1; SFFloat linewidthScaleFactor",
  Material: `SFFloat ambientIntensity=0.2, shininess=0.2, occlusionStrength=1, normalScale=1, transparency;
    SFString ambientTextureMapping, diffuseTextureMapping, specularTextureMapping, emissiveTextureMapping,
    shininessTextureMapping, occlusionTextureMapping, normalTextureMapping; SFNode ambientTexture, diffuseTexture,
    specularTexture, emissiveTexture, shininessTexture, occlusionTexture, normalTexture;
    SFColor diffuseColor=0.8 0.8 0.8, specularColor, emissiveColor`,
  PhysicalMaterial: `SFColor baseColor=1 1 1, emissiveColor; SFString baseTextureMapping, emissiveTextureMapping,
    metallicRoughnessTextureMapping, occlusionTextureMapping, normalTextureMapping; SFNode baseTexture,
    emissiveTexture, metallicRoughnessTexture, occlusionTexture, normalTexture; SFFloat metallic=1, roughness=1,
    occlusionStrength=1, normalScale=1, transparency`,
  PointProperties: `SFFloat pointSizeScaleFactor=1, pointSizeMinValue=1, pointSizeMaxValue=1;
    SFVec3f attenuation=1 0 0`,
  Shape: `${BOUNDED}; SFBool castShadow=TRUE; SFNode appearance, geometry`,
  TwoSidedMaterial: `SFBool separateBackColor; SFFloat ambientIntensity=0.2, shininess=0.2, transparency,
    backAmbientIntensity=0.2, backShininess=0.2, backTransparency; SFColor diffuseColor=0.8 0.8 0.8, specularColor,
    emissiveColor, backDiffuseColor=0.8 0.8 0.8, backSpecularColor, backEmissiveColor`,
  UnlitMaterial: `SFColor emissiveColor=1 1 1; SFString emissiveTextureMapping, normalTextureMapping;
    SFNode emissiveTexture, normalTexture; SFFloat normalScale=1, transparency`,

  // Sound
  Analyser: `${TIMED}; ${CHANNELS}; SFInt32 fftSize=2048; SFFloat minDecibels=-100, maxDecibels=-30,
    smoothingTimeConstant=0.8; out SFInt32 frequencyBinCount; SFTime tailTime; MFNode children`,
  AudioClip: `${TIMED}; ${LINKED}; SFFloat gain=1, pitch=1; SFBool loop; out SFTime duration_changed`,
  AudioDestination: `${CHANNELS}; ${SENSOR}; SFString mediaDeviceID; out SFInt32 maxChannelCount; MFNode children`,
  BiquadFilter: `${TIMED}; ${CHANNELS}; SFTime tailTime; SFFloat detune, frequency=350, qualityFactor=1;
    SFString type="LOWPASS"; MFNode children`,
  BufferAudioSource: `${TIMED}; ${LINKED}; ${CHANNELS}; SFInt32 numberOfChannels, bufferLength; SFFloat sampleRate,
    detune, playbackRate=1; MFFloat buffer; out SFTime bufferDuration; SFTime loopStart, loopEnd; SFBool loop`,
  ChannelMerger: `${CHANNELS}; SFString description; SFBool enabled=TRUE; MFNode children`,
  ChannelSelector: `${CHANNELS}; SFString description; SFBool enabled=TRUE; SFInt32 channelSelection; MFNode children`,
  ChannelSplitter: `${CHANNELS}; SFString description; SFBool enabled=TRUE; MFNode children, outputs`,
  Convolver: `${TIMED}; ${CHANNELS}; SFInt32 numberOfChannels; MFFloat buffer; SFTime tailTime; SFBool normalize;
    MFNode children`,
  Delay: `${TIMED}; ${CHANNELS}; SFTime tailTime, maxDelayTime=1, delayTime; MFNode children`,
  DynamicsCompressor: `${TIMED}; ${CHANNELS}; SFTime tailTime, attack=0.003, release=0.25; SFFloat knee=30, ratio=12,
    threshold=-24; out SFFloat reduction; MFNode children`,
  Gain: `${TIMED}; ${CHANNELS}; SFTime tailTime; MFNode children`,
  ListenerPointSource: `SFString description; SFBool enabled=TRUE, trackCurrentView, dopplerEnabled; SFVec3f position;
    SFRotation orientation; SFFloat interauralDistance`,
  MicrophoneSource: `${TIMED}; SFFloat gain=1; SFString mediaDeviceID`,
  OscillatorSource: `${TIMED}; SFFloat gain=1, detune, frequency=440; SFNode periodicWave`,
  PeriodicWave: 'SFString description, type="SQUARE"; SFBool enabled=TRUE; MFFloat optionsReal, optionsImag',
  Sound: `SFString description; SFBool enabled=TRUE; init SFBool spatialize=TRUE; SFFloat intensity=1, minBack=1,
    minFront=1, maxBack=10, maxFront=10, priority; SFVec3f location, direction=0 0 1; SFNode source; MFNode children`,
  SpatialSound: `SFString description, distanceModel="INVERSE"; SFBool enabled=TRUE, enableHRTF, dopplerEnabled;
    init SFBool spatialize=TRUE; SFFloat intensity=1, gain=1, coneOuterGain, coneInnerAngle=6.2832,
    coneOuterAngle=6.2832, maxDistance=10000, referenceDistance=1, rolloffFactor=1, priority; SFVec3f location,
    direction=0 0 1; MFNode children`,
  StreamAudioDestination: `${CHANNELS}; ${SENSOR}; SFString mediaDeviceID; MFString streamIdentifier; MFNode children`,
  StreamAudioSource: `${TIMED}; SFFloat gain=1; MFString streamIdentifier`,
  WaveShaper: `${TIMED}; ${CHANNELS}; SFTime tailTime; MFFloat curve; SFString oversample="NONE"; MFNode children`,

  // Text
  FontStyle: `SFString language, style="PLAIN"; MFString family="SERIF", justify="BEGIN"; SFFloat size=1, spacing=1;
    SFBool horizontal=TRUE, leftToRight=TRUE, topToBottom=TRUE`,
  Text: `MFString string; MFFloat length; SFFloat maxExtent; init SFBool solid; out SFVec3f origin;
    out SFVec2f textBounds; out MFVec2f lineBounds; SFNode fontStyle`,

  // TextureProjection
  TextureProjector: `${LIGHT}; SFString description; SFBool global=TRUE; SFVec3f location, direction=0 0 1,
    upVector=0 1 0; SFFloat fieldOfView=0.785398, nearDistance=-1, farDistance=-1; out SFFloat aspectRatio;
    SFNode texture`,
  TextureProjectorParallel: `${LIGHT}; SFString description; SFBool global=TRUE; SFVec3f location, direction=0 0 1,
    upVector=0 1 0; MFFloat fieldOfView=-1 -1 1 1; SFFloat nearDistance=-1, farDistance=-1; out SFFloat aspectRatio;
    SFNode texture`,

  // Texturing
  ImageTexture: `${LINKED}; SFString description; init SFBool repeatS=TRUE, repeatT=TRUE;
    init SFNode textureProperties`,
  MovieTexture: `${TIMED}; ${LINKED}; SFFloat gain=1, pitch=1, speed=1; SFBool loop; out SFTime duration_changed;
    init SFBool repeatS=TRUE, repeatT=TRUE; init SFNode textureProperties`,
  MultiTexture: `SFString description; SFColor color=1 1 1; SFFloat alpha=1; MFString mode, source, function;
    MFNode texture`,
  MultiTextureCoordinate: "MFNode texCoord",
  MultiTextureTransform: "MFNode textureTransform",
  PixelTexture: `SFString description; SFImage image; init SFBool repeatS=TRUE, repeatT=TRUE;
    init SFNode textureProperties`,
  TextureCoordinate: "SFString mapping; MFVec2f point",
  TextureCoordinateGenerator: 'SFString mapping, mode="SPHERE"; MFFloat parameter',
  TextureProperties: `SFColorRGBA borderColor; SFInt32 borderWidth; SFFloat anisotropicDegree=1, texturePriority;
    init SFBool generateMipMaps; SFString minificationFilter="DEFAULT", magnificationFilter="DEFAULT",
    boundaryModeS="REPEAT", boundaryModeT="REPEAT", boundaryModeR="REPEAT", textureCompression="DEFAULT"`,
  TextureTransform: "SFString mapping; SFVec2f translation, scale=1 1, center; SFFloat rotation",

  // Texturing3D
  ComposedTexture3D: `SFString description; init SFBool repeatS, repeatT, repeatR; init SFNode textureProperties;
    MFNode texture`,
  ImageTexture3D: `${LINKED}; SFString description; init SFBool repeatS, repeatT, repeatR;
    init SFNode textureProperties`,
  PixelTexture3D: `SFString description; MFInt32 image=0 0 0 0; init SFBool repeatS, repeatT, repeatR;
    init SFNode textureProperties`,
  TextureCoordinate3D: "SFString mapping; MFVec3f point",
  TextureCoordinate4D: "SFString mapping; MFVec4f point",
  TextureTransform3D: "SFString mapping; SFVec3f translation, scale=1 1 1, center; SFRotation rotation",
  TextureTransformMatrix3D: "SFString mapping; SFMatrix4f matrix",

  // Time
  TimeSensor: `${TIMED}; SFTime cycleInterval=1; SFBool loop; out SFTime cycleTime, time; out SFFloat fraction_changed`,

  // VolumeRendering
  BlendedVolumeStyle: `SFBool enabled=TRUE; SFFloat weightConstant1=0.5, weightConstant2=0.5;
    SFString weightFunction1="CONSTANT", weightFunction2="CONSTANT"; SFNode weightTransferFunction1,
    weightTransferFunction2, renderStyle, voxels`,
  BoundaryEnhancementVolumeStyle: `SFBool enabled=TRUE; SFFloat retainedOpacity=0.2, boundaryOpacity=0.9,
    opacityFactor=2`,
  CartoonVolumeStyle: `SFBool enabled=TRUE; SFInt32 colorSteps=4; SFColorRGBA orthogonalColor=1 1 1 1,
    parallelColor=0 0 0 1; SFNode surfaceNormals`,
  ComposedVolumeStyle: "SFBool enabled=TRUE; MFNode renderStyle",
  EdgeEnhancementVolumeStyle: `SFBool enabled=TRUE; SFColorRGBA edgeColor=0 0 0 1; SFFloat gradientThreshold=0.4;
    SFNode surfaceNormals`,
  IsoSurfaceVolumeData: `${BOUNDED}; SFVec3f dimensions=1 1 1; SFFloat contourStepSize, surfaceTolerance;
    MFFloat surfaceValues; MFNode renderStyle; SFNode gradients, voxels`,
  OpacityMapVolumeStyle: "SFBool enabled=TRUE; SFNode transferFunction",
  ProjectionVolumeStyle: 'SFBool enabled=TRUE; SFString type="MAX"; SFFloat intensityThreshold',
  SegmentedVolumeData: `${BOUNDED}; SFVec3f dimensions=1 1 1; MFBool segmentEnabled; SFNode segmentIdentifiers,
    voxels; MFNode renderStyle`,
  ShadedVolumeStyle: `SFBool enabled=TRUE, lighting, shadows; init SFString phaseFunction="Henyey-Greenstein";
    SFNode material, surfaceNormals`,
  SilhouetteEnhancementVolumeStyle: `SFBool enabled=TRUE; SFFloat silhouetteRetainedOpacity=1,
    silhouetteBoundaryOpacity, silhouetteSharpness=0.5; SFNode surfaceNormals`,
  ToneMappedVolumeStyle: "SFBool enabled=TRUE; SFColorRGBA coolColor=0 0 1 0, warmColor=1 1 0 0; SFNode surfaceNormals",
  VolumeData: `${BOUNDED}; SFVec3f dimensions=1 1 1; SFNode renderStyle, voxels`,
};
