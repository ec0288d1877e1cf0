/** The four scenes: a shape for each, and the backdrop of its cards (100 by 140). */
import type { Scene } from "../wire";
import { SCENE_COLOURS, WHITE } from "./palette";

/** A scene's colours as CSS variables. */
export function sceneStyle(scene: Scene | null) {
  const { deep, dusk, mid } = SCENE_COLOURS[scene ?? "none"];
  return { "--deep": deep, "--dusk": dusk, "--mid": mid };
}

/** Each scene's shape, which fills a square from -12 to 12. */
const SHAPES: Record<Scene, string> = {
  barn: "M0-11.5l8 4.5l4 8h-2v10H4.5V2h-9v9H-10V1h-2l4-8zM-2.2-6v4.4h4.4V-6z",
  fence:
    "M-11 11V-7l2.8-4l2.8 4v3h2.6v-3L0-11l2.8 4v3h2.6v-3l2.8-4L11-7v18H5.4V7H2.8v4h-5.6V7h-2.6v4zM-5.4-.5v4h2.6v-4zM2.8-.5v4h2.6v-4z",
  field: "M-1.6 11V4C-9 4-12-1-12-7c6 0 10 2 11.5 6C0-8 5-11 12-11C12-3 9 1 1.6 1.5V11z",
  sky: "M-6 8a6 6 0 0 1-1-11.9a7.2 7.2 0 0 1 13.8 1A5.5 5.5 0 0 1 6.5 8z",
};

export function SceneShape({ scene, fill }: { scene: Scene; fill: string }) {
  return <path d={SHAPES[scene]} fill={fill} fill-rule="evenodd" stroke="none" />;
}

/** A scene's shape in the colour of the text around it. */
export function SceneIcon({ scene }: { scene: Scene }) {
  return (
    <svg class="scene-icon" viewBox="-13 -13 26 26" aria-hidden="true">
      <SceneShape scene={scene} fill="currentColor" />
    </svg>
  );
}

export function Backdrop({ scene }: { scene: Scene }) {
  const { deep, mid, pale } = SCENE_COLOURS[scene];
  return (
    <g stroke="none">
      <path d="M4 4h92v132H4z" fill={scene === "sky" ? mid : pale} />
      {scene === "barn" && (
        <>
          <path d="M4 58L22 28L58 11l30 15l8 14v96H4z" fill={mid} />
          <path
            d="M16 40v90M30 25v100M44 19v100M58 12v100M72 19v100M86 26v100"
            stroke={deep}
            opacity=".3"
          />
          <path d="M5 57L22 28L58 11l30 15l8 14" fill="none" stroke={WHITE} stroke-width="3.5" />
        </>
      )}
      {scene === "fence" && (
        <>
          <circle cx="79" cy="19" r="10" fill="#fff8e0" />
          <path d="M4 46q50-14 92-8v98H4z" fill={mid} />
          <path d="M4 72h92v6H4zM4 102h92v6H4z" fill={deep} />
          {[8, 23, 38, 53, 68, 83].map((x) => (
            <path
              key={x}
              d={`M${x} 130V${x > 30 ? 42 : 68}l5-7l5 7V130z`}
              fill="#ecc98d"
              stroke={deep}
              stroke-width=".9"
            />
          ))}
        </>
      )}
      {scene === "field" && (
        <>
          <path d="M4 52q30-18 56-8t36-12v104H4z" fill="#aadd82" />
          <path d="M84 38V26" stroke={deep} stroke-width="2" />
          <circle cx="84" cy="22" r="7.5" fill="#4fa84a" />
          <path d="M4 72q46 10 92-12v76H4z" fill={mid} />
          <path d="M4 98q46-12 92 2v36H4z" fill="#55ad4c" />
          <path d="M11 106h0M18 114h0M90 108h0M12 84h0M91 82h0" stroke={WHITE} stroke-width="3.5" />
        </>
      )}
      {scene === "sky" && (
        <>
          <path d="M4 84q46-18 92 0v52H4z" fill={pale} opacity=".55" />
          {["81 19", "17 92", "85 106"].map((place) => (
            <g key={place} transform={`translate(${place}) scale(1.1 .9)`}>
              <SceneShape scene="sky" fill={WHITE} />
            </g>
          ))}
        </>
      )}
    </g>
  );
}

/** Where every other ray meets the card's edge. */
const RAY_ENDS = ["35 4H65", "96 4V37", "96 70V103", "96 136H65", "35 136H4", "4 103V70", "4 37V4"];

/** Rays from the middle of the picture to the card's edge, in two colours. */
export function Rays({ colours: [ground, ray] }: { colours: [string, string] }) {
  return (
    <g stroke="none">
      <path d="M4 4h92v132H4z" fill={ground} />
      <path d={RAY_ENDS.map((end) => `M54 72L${end}z`).join("")} fill={ray} />
    </g>
  );
}
