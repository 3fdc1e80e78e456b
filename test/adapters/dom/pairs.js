// Pairs of values, by property. The browser's own `element.animate` says what lies between the two of each.

const LENGTHS = [
  ["10px", "90px"],
  ["20%", "3em"],
  ["calc(10% + 4px)", "min(50%, 120px)"],
];
const COLORS = [
  ["tomato", "#00f8"],
  ["transparent", "hsl(120 60% 40%)"],
  ["oklch(70% 0.1 200)", "rgb(200 20 20 / 50%)"],
  ["currentColor", "var(--glow)"],
];
const each = (names, pairs) => Object.fromEntries(names.map((name) => [name, pairs]));

export const CSS_PAIRS = {
  ...each(["width", "height", "minWidth", "maxWidth", "left", "top", "marginLeft", "paddingTop"], LENGTHS),
  ...each(["fontSize", "textIndent", "columnGap", "flexBasis", "borderTopLeftRadius"], LENGTHS),
  ...each(["color", "backgroundColor", "borderColor", "outlineColor", "textDecorationColor", "fill"], COLORS),
  stroke: [...COLORS.slice(0, 2), ["none", "red"]],
  accentColor: [
    ["red", "color(display-p3 0.2 0.6 0.4)"],
    ["lab(50 20 -30)", "hwb(200 10% 20%)"],
    ["red", "rgba( 0, 0, 255, .5 )"],
    ["red", "rgba(0, 0, 300, 255)"],
  ],
  maxHeight: [
    ["none", "100px"],
    ["40px", "none"],
    ["0", "50vh"],
  ],
  opacity: [
    ["1", "0"],
    ["20%", "0.9"],
    ["var(--half)", "1"],
  ],
  zIndex: [
    ["1", "9"],
    ["-4", "4"],
  ],
  order: [["0", "7"]],
  flexGrow: [["0", "3"]],
  flex: [["1 1 0px", "3 0 40px"]],
  fontWeight: [
    ["normal", "bold"],
    ["100", "900"],
  ],
  fontStyle: [["oblique 0deg", "oblique 20deg"]],
  fontVariationSettings: [
    ['"wght" 100, "wdth" 50', '"wght" 900, "wdth" 100'],
    ["normal", '"wght" 900'],
  ],
  fontFeatureSettings: [['"ss01" 1', '"ss02" 3']],
  lineHeight: [
    ["1", "2.5"],
    ["10px", "300%"],
    ["normal", "2"],
  ],
  letterSpacing: [
    ["normal", "0.4em"],
    ["-1px", "3px"],
  ],
  wordSpacing: [["normal", "8px"]],
  verticalAlign: [
    ["0px", "12px"],
    ["top", "12px"],
  ],
  margin: [
    ["0", "8px 16px"],
    ["1px 2px 3px", "10% -4px"],
  ],
  padding: [
    ["0 8px", "4px"],
    ["1px 2px 3px 4px", "5% 1em"],
    ["0 40px", "40px 0"],
  ],
  inset: [["0", "10px 20%"]],
  gap: [["4px", "8px 10%"]],
  borderRadius: [
    ["4px", "50% / 10%"],
    ["0", "4px 8px 16px"],
    ["30% 70% / 60% 40%", "50%"],
  ],
  borderWidth: [
    ["1px", "9px"],
    ["0 4px", "8px"],
    ["thin", "thick"],
  ],
  border: [
    ["2px solid red", "10px solid blue"],
    ["2px solid red", "10px dashed blue"],
  ],
  outline: [["0 solid transparent", "8px solid teal"]],
  outlineOffset: [["-4px", "4px"]],
  borderSpacing: [["0", "8px 16px"]],
  boxShadow: [
    ["none", "0 0 8px var(--glow)"],
    ["0 0 4px red", "4px 8px 12px blue, 0 20px 20px black"],
    ["0 1px 2px #0003, 0 4px 8px #0002", "none"],
    ["inset 0 0 4px red", "inset 0 0 1em 4px blue"],
    ["inset 0 0 4px red", "0 0 12px blue"],
    ["0 0 0 0", "0 0 0 8px transparent"],
    ["0 0 4px red", "0 0 12px oklch(70% 0.1 200)"],
  ],
  textShadow: [
    ["none", "1px 2px 4px teal"],
    ["0 0 2px red", "0 0 8px blue, 2px 2px"],
  ],
  filter: [
    ["none", "blur(8px)"],
    ["blur(4px)", "blur(8px) brightness(2)"],
    ["grayscale(100%)", "none"],
    ["hue-rotate(0deg)", "hue-rotate(1turn)"],
    ["blur(4px)", "sepia(1)"],
    ["none", "drop-shadow(2px 4px 6px red)"],
    ["contrast(50%) saturate(3)", "contrast(2)"],
    ["invert()", "invert(0)"],
    ["url(#a1)", "url(#a3)"],
  ],
  backdropFilter: [["none", "blur(12px) saturate(180%)"]],
  clipPath: [
    ["none", "circle(50%)"],
    ["inset(0px 0px 0px 0px)", "inset(40px 0px 0px 0px)"],
    ["inset(0 100% 0 0)", "inset(0)"],
    ["inset(10px)", "inset(40px 10px 10px round 8px)"],
    ["circle(0 at left top)", "circle(150% at 50% 50%)"],
    ["circle(10px)", "ellipse(10px 20px)"],
    ["ellipse(10px 20%)", "ellipse(50% 40px)"],
    ["polygon(0 0, 100% 0, 0 100%)", "polygon(10px 10px, 50% 20%, 100% 100%)"],
    ["polygon(0 0, 100% 0, 0 100%)", "polygon(0 0, 100% 0, 100% 100%, 0 100%)"],
    ["path('M0 0L10 0L10 10Z')", "path('M0 0L50 0L50 50Z')"],
    ["path('M0 0l10 0l0 10z')", "path('M5 5L50-5L50 50Z')"],
  ],
  clip: [["rect(0, 10px, 10px, 0)", "rect(4px, 50px, 30px, 8px)"]],
  shapeOutside: [["circle(10%)", "circle(50%)"]],
  translate: [
    ["100px 0", "0 100px"],
    ["none", "50% 2em 8px"],
    ["10px", "-50%"],
  ],
  rotate: [
    ["0deg", "2turn"],
    ["none", "x 90deg"],
    ["x 45deg", "y 90deg"],
  ],
  transformOrigin: [
    ["left top", "center"],
    ["10px 20px", "100% 50% 8px"],
  ],
  perspective: [["200px", "800px"]],
  perspectiveOrigin: [["left", "right bottom"]],
  offsetDistance: [
    ["0%", "100%"],
    ["10px", "50%"],
  ],
  offsetRotate: [
    ["0deg", "90deg"],
    ["auto 0deg", "auto 90deg"],
  ],
  aspectRatio: [
    ["1", "2"],
    ["16 / 9", "3 / 4"],
    ["auto", "2"],
  ],
  backgroundPosition: [
    ["left top", "right 10px bottom 5px"],
    ["0 0", "100px 50%"],
    ["0 0, 10px 10px", "40px 40px"],
  ],
  backgroundSize: [
    ["10px 10px", "100% 50%"],
    ["100%", "200%"],
    ["cover", "50%"],
    ["auto 10px", "auto 50px"],
  ],
  background: [["red", "blue"]],
  objectPosition: [["left", "80% 20px"]],
  maskPosition: [["0 0", "100% 0"]],
  maskSize: [["0% 100%", "100% 100%"]],
  gridTemplateColumns: [
    ["1fr 1fr", "3fr 1fr"],
    ["40px 1fr", "120px 1fr"],
    ["repeat(2, 1fr)", "repeat(3, 1fr)"],
    ["minmax(10px, 1fr) 1fr", "minmax(50px, 3fr) 1fr"],
  ],
  gridTemplateRows: [["0fr", "1fr"]],
  gridArea: [["1 / 1 / 2 / 2", "3 / 3 / 6 / 6"]],
  columnCount: [["1", "5"]],
  tabSize: [["2", "8"]],
  textUnderlineOffset: [["0px", "0.5em"]],
  scrollbarColor: [["red blue", "blue teal"]],
  strokeDasharray: [
    ["10", "30 50"],
    ["1 2 3", "10 20"],
    ["none", "4 4"],
    ["0 100%", "50px 50%"],
  ],
  strokeDashoffset: [
    ["100", "0"],
    ["100%", "-20px"],
  ],
  strokeWidth: [
    ["1", "8px"],
    ["2%", "4"],
  ],
  fillOpacity: [["0", "1"]],
  visibility: [
    ["hidden", "visible"],
    ["visible", "collapse"],
    ["hidden", "collapse"],
  ],
  position: [["relative", "absolute"]],
  textAlign: [["left", "right"]],
  "--angle": [["0deg", "1turn"]],
  "--tint": [["red", "oklch(70% 0.1 200)"]],
};

/** Attributes, each with its element and the CSS property that it sets. */
export const SVG_PAIRS = [
  [
    "circle",
    "r",
    "r",
    [
      ["10", "50"],
      ["5", "25%"],
      ["1em", "40px"],
    ],
  ],
  [
    "circle",
    "cx",
    "cx",
    [
      ["-10", "50"],
      ["10%", "90%"],
    ],
  ],
  ["ellipse", "ry", "ry", [["4", "4e1"]]],
  [
    "rect",
    "width",
    "width",
    [
      ["20px", "40"],
      ["10", "100%"],
    ],
  ],
  ["rect", "@x", "x", [["4", "50%"]]],
  ["rect", "rx", "rx", [["2", "12"]]],
  [
    "rect",
    "@opacity",
    "opacity",
    [
      ["", "0.5"],
      [".2", "1"],
    ],
  ],
  [
    "rect",
    "@fill",
    "fill",
    [
      ["", "tomato"],
      ["#f00", "rgb(0 0 255 / 50%)"],
      ["none", "red"],
    ],
  ],
  [
    "rect",
    "@stroke-width",
    "stroke-width",
    [
      ["", "9"],
      ["2px", "1em"],
    ],
  ],
  ["rect", "@stroke-dasharray", "stroke-dasharray", [["10", "30,50"]]],
  ["stop", "@stop-color", "stop-color", [["gold", "navy"]]],
  [
    "path",
    "d",
    "d",
    [
      ["M0,0L10-10H4", "M 4 8 L 30 10 H 8"],
      ["M0 0l10 10", "M20 0L50 50"],
      ["M0 0C.5.5 1e1 0 20 20z", "M8 8C4 4 30 0 40 40z"],
      ["M10 50A40 40 0 1 0 90 50", "M10 50A50 45 20 1 0 50 90"],
      ["M10 50a40 40 0 0180 0", "M10 50a20 20 0 0140 0"],
      ["M0 0 10 10\n20 0", "M0 0L30 30L60 0"],
      ["M0 0L10 10", "M0 0Q5 5 20 20"],
    ],
  ],
];

/** Values of the transform attribute, and then the same two in CSS. */
export const SVG_TRANSFORMS = [
  ["translate(0)", "translate(0 -100)", "translate(0px)", "translate(0px, -100px)"],
  ["", "scale(2 2)", "none", "scale(2)"],
  ["scale(2)", "scale(1,4)", "scale(2)", "scale(1, 4)"],
  [
    "",
    "rotate(720 10 20)",
    "translate(10px, 20px) rotate(0deg) translate(-10px, -20px)",
    "translate(10px, 20px) rotate(720deg) translate(-10px, -20px)",
  ],
  [
    "translate(10,10)",
    "translate(20-20) , rotate(45)",
    "translate(10px, 10px)",
    "translate(20px, -20px) rotate(45deg)",
  ],
  ["translate(100 0)", "rotate(90)", "translate(100px, 0px)", "rotate(90deg)"],
  ["skewX(40)", "", "skewX(40deg)", "none"],
  ["", "matrix(2 0 0 3 8 8)", "none", "matrix(2, 0, 0, 3, 8, 8)"],
];
