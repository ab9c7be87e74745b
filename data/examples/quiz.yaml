# A question, and answers that fly. It shows `text`, and a script that is run with values.
#
# To ask your own: copy a line under "steps", and change the words between the quotes.
# q is the question, a is the right answer, and the rest are wrong. The game shuffles them.
# ask2, ask3 and ask4 take that many answers. Write \\ to show one \.
name: { en: Quiz, zh: 飞碟问答 }
description:
  en: Read the question, and shoot the right answer before it flies away.
  zh: 读题，然后在正确答案飞走之前打中它。

rounds:
  - title: { en: Shoot the right answer, zh: 打中正确答案 }
    intro: 2
    steps:
      - { do: run, script: ask3, with: { q: "7 × 8 = ?", a: "56", b: "54", c: "64" } }
      - { do: run, script: ask4, with: { q: "1010₂ = ?", a: "10", b: "12", c: "5", d: "20" } }
      - { do: run, script: ask2, with: { q: "C++: 7 / 2 = ?", a: "3", b: "3.5" } }
      - { do: run, script: ask3, with: { q: "飞碟 = ?", a: "flying saucer", b: "kite", c: "satellite" } }
      # Any text may be given in both languages.
      - do: run
        script: ask3
        with:
          q: { en: "In MVC, which part draws the game?", zh: "在 MVC 里，哪一部分负责画出游戏？" }
          a: { en: "The view", zh: "视图" }
          b: { en: "The model", zh: "模型" }
          c: { en: "The controller", zh: "控制器" }
      - do: run
        script: ask3
        with:
          q: { en: "What does a pool do with a disk that was hit?", zh: "对象池怎样处理被打中的飞碟？" }
          a: { en: "Keeps it to use again", zh: "留着下次再用" }
          b: { en: "Deletes it", zh: "删除它" }
          c: { en: "Copies it", zh: "复制它" }
      - { do: run, script: end } # Keep this last.

counters:
  seconds: { start: 12 } # To answer in.
  # The rest is the game itself, and need not change.
  asked: { label: { en: Question, zh: 题号 } }
  right: { label: { en: Right, zh: 答对 }, praise: { en: Right answers, zh: 答对的题数 } }

world: { gravity: 0, backdrop: classroom, music: ponder }
sounds: { shot: tap }

disks:
  board: { color: "#10261f", shape: box, size: 23, height: 3, body: none, glow: 0, resident: true }
  shown: # The right answer, once it is too late.
    image: placard
    color: "#fff0c8"
    shape: box
    size: 6.6
    height: 3.8
    body: none
    glow: 0
    shot: pass
    points: 0
    flight: [{ do: steer, speed: 0 }, { do: set, color: "#7be0b0" }, { do: wait, seconds: 2 }, { do: vanish }]
  a:
    like: shown
    shot: hit
    points: 100
    sounds: { hit: ding }
    flight: [{ do: run, script: rise }, { do: run, script: reveal }]
  b: { like: a, friendly: true, points: 0, sounds: { hit: buzz, penalty: buzz }, flight: [{ do: run, script: rise }] }
  c: { like: b }
  d: { like: b }

scripts:
  ask2:
    - { do: run, script: deal, with: { q: $q, a: $a, b: $b, kinds: [a, b], columns: 2 } }
    - { do: wait, until: clear }
  ask3:
    - { do: run, script: deal, with: { q: $q, a: $a, b: $b, kinds: [a, b, c], columns: 3 } }
    - { do: set, on: c, text: $c }
    - { do: wait, until: clear }
  ask4:
    - { do: run, script: deal, with: { q: $q, a: $a, b: $b, kinds: [a, b, c, d], columns: 4 } }
    - { do: set, on: c, text: $c }
    - { do: set, on: d, text: $d }
    - { do: wait, until: clear }
  deal:
    - { do: wait, seconds: 0.5 }
    - { do: count, counter: asked, add: 1 }
    - { do: set, on: board, text: $q }
    - { do: wait, seconds: 1 }
    - { do: launch, disk: $kinds, pick: shuffled, at: { x: 0.5, y: 0.2 }, grid: { columns: $columns, gap: 7.6 } }
    - { do: wait, seconds: 0.05 } # Until they are there.
    - { do: set, on: a, text: $a }
    - { do: set, on: b, text: $b }
  rise:
    - do: repeat
      times: 4
      steps: [{ do: move, dx: [-0.1, 0.1], dy: [1.1, 1.7], seconds: { counter: seconds, times: 0.25 }, ease: smooth }]
  reveal: [{ do: vanish, on: { kind: [b, c, d] } }, { do: become, on: a, disk: shown }]
  end: [{ do: say, text: { en: "{right} of {asked} right", zh: "共 {asked} 题，答对 {right} 题" } }, { do: win }]

rules:
  - { when: start, steps: [{ do: launch, disk: board, at: { x: 0.5, y: 0.76 } }] }
  - { when: hit, of: a, steps: [{ do: count, counter: right, add: 1 }, { do: vanish, on: { kind: [b, c, d] } }] }
  - { when: hit, of: [b, c, d], steps: [{ do: run, script: reveal }] }
