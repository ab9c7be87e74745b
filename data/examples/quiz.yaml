# A question, and three answers that fly. It shows `text`, and a script that is run with values.
#
# To ask your own: copy a line under "steps", and change the words between the quotes.
# q is the question, a is the right answer, and b and c are wrong. The game shuffles them.
# 自己出题：复制 steps 下面的一行，只改英文引号里的文字。q 是问题，a 是正确答案，b 和 c 是错误答案，位置会自动打乱。
name: { en: Quiz, zh: 飞碟问答 }
description:
  en: Read the question, and shoot the right answer before it flies away.
  zh: 读题，然后在正确答案飞走之前打中它。

rounds:
  - title: { en: Shoot the right answer, zh: 打中正确答案 }
    intro: 2
    steps:
      - { do: run, script: ask, with: { q: "7 × 8 = ?", a: "56", b: "54", c: "64" } }
      - { do: run, script: ask, with: { q: "1010₂ = ?", a: "10", b: "12", c: "5" } }
      - { do: run, script: ask, with: { q: "C++: 7 / 2 = ?", a: "3", b: "3.5", c: "4" } }
      - { do: run, script: ask, with: { q: "飞碟 = ?", a: "flying saucer", b: "kite", c: "satellite" } }
      # Any text may be given in both languages. 任何文字都可以写成双语。
      - do: run
        script: ask
        with:
          q: { en: "In MVC, which part draws the game?", zh: "在 MVC 里，哪一部分负责画出游戏？" }
          a: { en: "The view", zh: "视图" }
          b: { en: "The model", zh: "模型" }
          c: { en: "The controller", zh: "控制器" }
      - do: run
        script: ask
        with:
          q: { en: "What does a pool do with a disk that was hit?", zh: "对象池怎样处理被打中的飞碟？" }
          a: { en: "Keeps it to use again", zh: "留着下次再用" }
          b: { en: "Deletes it", zh: "删除它" }
          c: { en: "Copies it", zh: "复制它" }

# The rest is the game itself, and need not change. 下面是游戏本身，不用修改。
world: { gravity: 0, backdrop: classroom, music: ponder }
sounds: { shot: pop }

counters:
  right: { label: { en: Right, zh: 答对 }, praise: { en: Right answers, zh: 答对的题数 } }

disks:
  board: { color: "#10261f", shape: box, size: 24, height: 3, body: none, glow: 0, resident: true }
  shown: # The right answer, once it is too late.
    image: placard
    color: "#fff0c8"
    shape: box
    size: 8
    height: 3.6
    body: none
    glow: 0
    shot: pass
    points: 0
    flight: [{ do: steer, speed: 0 }, { do: set, color: "#7be0b0" }, { do: wait, seconds: 2 }, { do: vanish }]
  right:
    like: shown
    shot: hit
    points: 100
    sounds: { hit: ding }
    flight: [{ do: run, script: rise }, { do: run, script: reveal }]
  wrong: { like: right, friendly: true, points: 0, sounds: { hit: buzz, penalty: buzz }, flight: [{ do: run, script: rise }] }

scripts:
  ask:
    - { do: set, on: board, text: $q }
    - { do: wait, seconds: 1 }
    - do: choose
      steps:
        - { do: run, script: row, with: { a: $a, b: $b, c: $c, xa: 0.2, xb: 0.5, xc: 0.8 } }
        - { do: run, script: row, with: { a: $a, b: $b, c: $c, xa: 0.5, xb: 0.8, xc: 0.2 } }
        - { do: run, script: row, with: { a: $a, b: $b, c: $c, xa: 0.8, xb: 0.2, xc: 0.5 } }
    - { do: wait, until: clear }
    - { do: wait, seconds: 0.5 }
  row:
    - { do: launch, disk: right, text: $a, at: { x: $xa, y: 0.2 } }
    - { do: launch, disk: wrong, text: $b, at: { x: $xb, y: 0.2 } }
    - { do: launch, disk: wrong, text: $c, at: { x: $xc, y: 0.2 } }
  rise: # Twelve seconds to answer in.
    - { do: repeat, times: 4, steps: [{ do: move, dx: [-0.3, 0.3], dy: [1.1, 1.7], seconds: 3, ease: smooth }] }
  reveal:
    - { do: vanish, on: wrong }
    - { do: become, on: right, disk: shown }

rules:
  - { when: start, steps: [{ do: launch, disk: board, at: { x: 0.5, y: 0.76 } }] }
  - { when: hit, of: right, steps: [{ do: count, counter: right, add: 1 }, { do: vanish, on: wrong }] }
  - { when: hit, of: wrong, steps: [{ do: run, script: reveal }] }
