// "Add an enemy", "Add a round" and "Add a rule". Each lists ways to write it, the plainest first.
import type { Outline } from "../game/answers";
import { word } from "./words";
import type { Change, Value, Yaml } from "./yaml";

/** Made together. A way of which one part cannot be written is passed over. */
export type Way = (Change | undefined)[];

export interface Scene {
  yaml: Yaml;
  outline: Outline;
  /** The one on the screen, from 1. */
  round: number;
}

const looks = [
  ["wasp", "gold"],
  ["hornet", "orange"],
  ["dodger", "green"],
  ["brute", "red"],
  ["warden", "cyan"],
] as const;

/** Under `extends`, a list is added to with a plus. */
function keyOfList(yaml: Yaml, key: string, isInherited: boolean): string {
  return yaml.has([`${key}+`]) || (isInherited && !yaml.has([key])) ? `${key}+` : key;
}

const addRule = ({ yaml, outline }: Scene, rule: Value, note: string): Change | undefined =>
  yaml.add([keyOfList(yaml, "rules", outline.ruleCount > 0)], [rule], note);

export function waysToAddEnemy(scene: Scene): Way[] {
  const { yaml, outline } = scene;
  const taken = (outline.ids.disk ?? []).map((name) => name.toLowerCase());
  const number =
    Array.from({ length: taken.length + 1 }, (_, at) => at + 1).find((one) => !taken.includes(`enemy${one}`)) ?? 1;
  const [id, [image, color]] = [`enemy${number}`, looks[(number - 1) % looks.length] ?? looks[0]];
  const define = (more = {}): Change | undefined =>
    yaml.add(["disks", id], { image, color, size: 2.6, points: 30, ...more }, word("newEnemy"));

  const flight: Value = [
    { do: "move", x: 0.3, y: 0.8, seconds: 2 },
    { do: "move", x: 0.7, y: 0.5, seconds: 2 },
    { do: "move", x: 1.1, y: 0.8, seconds: 2 },
    { do: "vanish" },
  ];
  const launch: Value = {
    when: "round",
    steps: [
      { do: "wait", seconds: 1 },
      { do: "launch", disk: id, at: { x: -0.05, y: 0.6 }, speed: 0 },
    ],
  };
  const byRule = [define({ flight }), addRule(scene, launch, word("launchesEnemy"))];

  const index = Math.min(scene.round, outline.areScripted.length) - 1;
  const drawn = ["rounds", index, "disks"];
  if (outline.areScripted[index] || !yaml.has(["rounds", index])) return [byRule];
  if (!yaml.has(drawn)) return [[define()], byRule];
  return [[define(), yaml.add(drawn, yaml.isMapAt(drawn) ? { [id]: 2 } : [id])], byRule];
}

export function waysToAddRound({ yaml, outline }: Scene): Way[] {
  const key = keyOfList(yaml, "rounds", true);
  const add = (round: Value): Way => [yaml.add([key], [round], word("newRound"))];
  const title = word("roundTitle");
  const copy = add({ like: outline.areScripted.length, title });
  const speed = yaml
    .numbersAt([key, yaml.lengthAt([key]) - 1, "speed"])
    .map(({ value }) => Number((value * 1.1).toFixed(1)));
  if (outline.areScripted.at(-1) || speed.length === 0) return [copy];
  return [
    add({ title, intro: 2, trials: 3, count: 3, speed: speed.length > 1 ? speed : (speed[0] ?? 0), stagger: 0.5 }),
    copy,
  ];
}

export function waysToAddRule(scene: Scene): Way[] {
  const steps: Value = [
    { do: "score", points: 5 },
    { do: "say", text: word("praise"), at: "self", seconds: 1 },
  ];
  return [[addRule(scene, { when: "hit", steps }, word("newRule"))]];
}
