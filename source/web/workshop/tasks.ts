// The first steps: what each asks, and how it is seen in the game that the text makes.
import type { Sightings, Survey } from "../game/answers";
import type { Path } from "./yaml";

type Words = [english: string, chinese: string];

export interface Task {
  title: Words;
  ask: Words;
  hint: Words;
  /** Lines to copy, which go with the hint. */
  sample?: string;
  /** Where the hint points. There and in the sample, FIRST and LAST are the ids of those kinds of disk. */
  path?: Path;
  isDone(flown: Sightings[], survey: Survey): boolean;
}

/** The first draft's `blue`. */
const firstColour = "#4b8df8";

export const tasks: Task[] = [
  {
    title: ["Make it bigger", "把飞碟变大"],
    ask: ["Make the saucer at least 4 metres wide.", "把飞碟改成至少 4 米宽。"],
    hint: [
      "Find size: 2. Hold the 2 and drag it to the right, or type 4 in its place.",
      "找到 size: 2。按住 2 向右拖，或者直接把它改成 4。",
    ],
    path: ["disks", "FIRST", "size"],
    isDone: (flown) => flown.some(({ largestMetres }) => largestMetres >= 4),
  },
  {
    title: ["Give it a look", "换个样子"],
    ask: ["Give the saucer another colour, or a picture.", "给飞碟换一种颜色，或者换成一张图片。"],
    hint: [
      "Click the square before blue. For a picture, add a line like this under it, with as many spaces in front.",
      "点击 blue 前面的色块。想用图片，就在它下面加上这样一行，行首的空格要对齐。",
    ],
    sample: "    image: mallard",
    path: ["disks", "FIRST", "color"],
    isDone: (_, { kinds: [first] }) => !!first?.rounds.length && (first.hasPicture || first.colour !== firstColour),
  },
  {
    title: ["Move the launcher", "移动发射器"],
    ask: ["Make the saucers start from the upper half of the field.", "让飞碟从场地的上半部分飞出来。"],
    hint: [
      "Press Pause, and drag the gold square at the left edge upwards. The dot beside it turns its aim.",
      "点“暂停”，把画面左边的金色方块向上拖。它旁边的圆点可以调整发射方向。",
    ],
    path: ["launchers", "left", "y"],
    isDone: (flown) => flown.some(({ highestStart }) => highestStart > 0.5),
  },
  {
    title: ["A second enemy", "第二种敌人"],
    ask: ["Have two kinds of enemy fly.", "让两种敌人都飞出来。"],
    hint: [
      "Press Add an enemy, above the text. It writes the enemy under disks, and names it in the round's own disks.",
      "点文本上方的“添加敌人”。它会在 disks 下面写好这种敌人，并把名字加进这一轮的 disks 里。",
    ],
    path: ["disks"],
    isDone: (flown) => flown.length >= 2,
  },
  {
    title: ["A second round", "第二轮"],
    ask: ["Let the game go on to a second round.", "让游戏有第二轮。"],
    hint: [
      "Press Add a round. Each dash under rounds starts one. Try dragging its count and its speed.",
      "点“添加一轮”。rounds 下面的每个短横线就是一轮。可以拖一拖它的 count 和 speed。",
    ],
    path: ["rounds"],
    isDone: (flown) => flown.some(({ rounds }) => rounds.some((round) => round > 1)),
  },
  {
    title: ["A rule", "一条规则"],
    ask: ["Make something happen when a saucer is shot down.", "让飞碟被击落时发生点什么。"],
    hint: [
      "Press Add a rule. Its when says what sets it off, and its steps what then happens. Give it words of your own.",
      "点“添加规则”。when 说明什么时候触发，steps 说明接着做什么。把里面的文字改成你自己的吧。",
    ],
    isDone: (_, { hasFiredRule }) => hasFiredRule,
  },
  {
    title: ["A boss with two phases", "两个阶段的首领"],
    ask: [
      "Make an enemy take several hits, and then become another kind, which can be shot down.",
      "让一种敌人能挨好几下，然后变成另一种敌人，最后被击落。",
    ],
    hint: [
      "Put these lines under the points of your second enemy. With armour it takes hits, each of which is a dent. At the third, it becomes your first kind.",
      "把下面几行放到第二种敌人的 points 下面。armour 让它能多挨几下，每挨一下就是一次 dented。挨到第三下，它就变成第一种敌人。",
    ],
    sample:
      "    boss: Boss\n    armour: 3\n    rules:\n      - when: dented\n        nth: 3\n        steps: [{ do: become, disk: FIRST }]",
    path: ["disks", "LAST", "points"],
    isDone: (_, { kinds }) =>
      kinds.some(
        ({ dents, laterKinds }, own) => dents > 0 && laterKinds.some((later) => later !== own && kinds[later]?.hits),
      ),
  },
];
