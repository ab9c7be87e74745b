# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 1
preset:
  format: 1
  name: {en: "Orchard", zh: "果园"}
  description: {en: "Burst the fruit before it falls. Three drops end the harvest, and so does one bomb.", zh: "在水果落地前打中它。漏掉三个，或打中一颗炸弹，游戏就结束。"}
  world: {height: 18, gravity: 7, motion: physics}
  counters:
    lives:
      start: 3
      min: 0
      max: 3
      reset: run
      label: {en: "Lives", zh: "生命"}
      icon: heart
  disks:
    apple:
      color: "#ff6257"
      image: "apple.svg"
      shape: ball
      size: 2.2
      speed: 1
      gravity: 1
      points: 10
      bounce: 0.3
      tilt: 0
      spin: [-90, 90]
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
    orange:
      color: "#ffa23e"
      image: "orange.svg"
      shape: ball
      size: 1.9
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.3
      tilt: 0
      spin: [-90, 90]
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
    melon:
      color: "#5fd06f"
      image: "melon.svg"
      shape: ball
      size: 3
      speed: 1
      gravity: 1
      points: 10
      bounce: 0.3
      tilt: 0
      spin: [-90, 90]
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      split:
        into: slice
        count: 3
        speed: 3
    slice:
      color: "#ff5d6c"
      image: "melon-slice.svg"
      shape: ball
      size: 1.8
      speed: 1
      gravity: 1
      points: 30
      bounce: 0.3
      tilt: 0
      spin: [-90, 90]
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
    bomb:
      color: "#ff3b3b"
      image: "bomb.svg"
      shape: ball
      size: 2.3
      speed: 1
      gravity: 1
      points: 0
      bounce: 0.3
      tilt: 0
      spin: [-90, 90]
      lifetime: 15
      friendly: true
      armour: 0
      burst: 0
  launchers:
    left: {x: [0.15, 0.45], y: 0, angle: [80, 90], speed: 1, weight: 1}
    right: {x: [0.55, 0.85], y: 0, angle: [90, 100], speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: {en: "Windfall", zh: "落果"}
      hint: {en: "Do not let them drop.", zh: "别让水果落地。"}
      intro: 2
      count: 1
      seconds: 20
      speed: [13, 15]
      disks: [apple, orange, melon, slice, bomb]
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.4
      wind: 0
      shells: 0
      reload: 0
      quota: 0
      steps:
        - do: repeat
          steps:
            - do: choose
              steps:
                - {do: launch, disk: [apple, orange], count: 1, spread: 0, stagger: 0}
                - {do: launch, disk: [apple, orange], count: [2, 3], spread: 0, stagger: 0.5}
                - {do: launch, disk: [melon], count: 1, spread: 0, stagger: 0}
            - do: sequence
              steps:
                - {do: wait, until: clear}
                - {do: wait, seconds: 0.3}
    - title: {en: "Bad apples", zh: "混入炸弹"}
      hint: {en: "Let the bombs fall.", zh: "让炸弹自己落下。"}
      intro: 2
      count: 1
      seconds: 28
      speed: [13, 15]
      disks: [apple, orange, melon, slice, bomb]
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.4
      wind: 0
      shells: 0
      reload: 0
      quota: 0
      steps:
        - do: repeat
          steps:
            - do: choose
              weights: [2, 1, 2]
              steps:
                - {do: launch, disk: [apple, orange], count: [2, 3], spread: 0, stagger: 0.5}
                - {do: launch, disk: [melon], count: 1, spread: 0, stagger: 0}
                - do: together
                  steps:
                    - {do: launch, disk: [bomb], count: 1, spread: 0, stagger: 0}
                    - {do: launch, disk: [apple, orange], count: [2, 3], spread: 0, stagger: 0.5}
            - do: sequence
              steps:
                - {do: wait, until: clear}
                - {do: wait, seconds: 0.3}
    - title: {en: "Harvest", zh: "丰收"}
      hint: ""
      intro: 2
      count: 1
      seconds: 28
      speed: [13, 15]
      disks: [apple, orange, melon, slice, bomb]
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.4
      wind: 0
      shells: 0
      reload: 0
      quota: 0
      steps:
        - do: repeat
          steps:
            - do: choose
              steps:
                - {do: launch, disk: [melon], count: 1, spread: 0, stagger: 0}
                - do: together
                  steps:
                    - {do: launch, disk: [bomb], count: 1, spread: 0, stagger: 0}
                    - {do: launch, disk: [apple, orange], count: [2, 3], spread: 0, stagger: 0.5}
                - {do: launch, disk: {apple: 3, orange: 3, bomb: 1}, count: [4, 6], spread: 0, stagger: 0.4}
            - do: sequence
              steps:
                - {do: wait, until: clear}
                - {do: wait, seconds: 0.3}
    - title: {en: "Storm", zh: "暴风"}
      hint: ""
      intro: 2
      count: 1
      seconds: 28
      speed: [13, 15]
      disks: [apple, orange, melon, slice, bomb]
      lead: []
      launchers: [left, right]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.4
      wind: 0
      shells: 0
      reload: 0
      quota: 0
      steps:
        - do: repeat
          steps:
            - do: choose
              weights: [1, 2]
              steps:
                - do: together
                  steps:
                    - {do: launch, disk: [bomb], count: 1, spread: 0, stagger: 0}
                    - {do: launch, disk: [apple, orange], count: [2, 3], spread: 0, stagger: 0.5}
                - {do: launch, disk: {apple: 3, orange: 3, bomb: 1}, count: [4, 6], spread: 0, stagger: 0.4}
            - {do: wait, seconds: 2.3}
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 8, max: 4}
    double: 0
    chain: 0
    perfect: 0
  rules:
    - when: escaped
      of: [apple, orange, melon]
      steps:
        - {do: count, counter: lives, add: -1}
        - {do: sound, name: penalty}
    - when: hit
      of: [apple, orange, melon]
      if:
        counter: lives
        max: 2
      every: 25
      steps:
        - {do: count, counter: lives, add: 1}
        - {do: say, text: {en: "A life back!", zh: "恢复一条命！"}, seconds: 2}
    - when: counter
      if:
        counter: lives
        max: 0
      steps:
        - {do: say, text: {en: "Too much fruit fell.", zh: "落地的水果太多了。"}, seconds: 2}
        - {do: lose}
    - when: hit
      of: [bomb]
      steps:
        - {do: say, text: {en: "That was a bomb!", zh: "那是炸弹！"}, seconds: 2}
        - {do: lose}
  deck:
    start: []
    hand: 5
    energy: 3
    draft: 0
    offers: []
  cards: {}
  pool: {prefill: 16, capacity: 10000, expiry: 30, interval: 5}
  pictures:
    "apple.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImEiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTMwIiBjeT0iLTM1IiByPSIxNDAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2ZmODI3MCIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iI2MyMTYyZiIvPjwvcmFkaWFsR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0wIC02MiBDLTQwIC05MiAtOTYgLTYyIC05MyA0IEMtOTAgNjIgLTQ2IDEwNCAwIDkwIEM0NiAxMDQgOTAgNjIgOTMgNCBDOTYgLTYyIDQwIC05MiAwIC02MiBaIiBmaWxsPSJ1cmwoI2EpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNMCAtNTYgUS0yIC04MCAtMTIgLTk0IiBmaWxsPSJub25lIiBzdHJva2U9IiM1YjNhMjIiIHN0cm9rZS13aWR0aD0iOCIvPgo8cGF0aCBkPSJNNCAtNzIgUTE4IC0xMDIgNTQgLTkyIFE0MiAtNjIgNCAtNzIgWiIgZmlsbD0iIzVmZDA2ZiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTS02NiAtMTQgUS02NCAtNDAgLTQyIC01MCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZmZmZmIiBzdHJva2Utb3BhY2l0eT0iMC42NSIgc3Ryb2tlLXdpZHRoPSI5Ii8+CjwvZz4KPC9zdmc+Cg=="}
    "orange.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImEiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTMwIiBjeT0iLTM1IiByPSIxNDAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2ZmZDA2NiIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iI2YwNzAwZiIvPjwvcmFkaWFsR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxjaXJjbGUgY3k9IjYiIHI9IjkxIiBmaWxsPSJ1cmwoI2EpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8Y2lyY2xlIGN4PSI0NCIgY3k9IjMwIiByPSIzIiBmaWxsPSIjY2Y1YzBhIi8+PGNpcmNsZSBjeD0iNTgiIGN5PSI4IiByPSIzIiBmaWxsPSIjY2Y1YzBhIi8+PGNpcmNsZSBjeD0iMzAiIGN5PSI1NiIgcj0iMyIgZmlsbD0iI2NmNWMwYSIvPjxjaXJjbGUgY3g9IjU2IiBjeT0iNDgiIHI9IjMiIGZpbGw9IiNjZjVjMGEiLz48Y2lyY2xlIGN4PSI4IiBjeT0iNjgiIHI9IjMiIGZpbGw9IiNjZjVjMGEiLz48Y2lyY2xlIGN4PSI2OCIgY3k9IjI4IiByPSIzIiBmaWxsPSIjY2Y1YzBhIi8+PGNpcmNsZSBjeD0iMjQiIGN5PSIzNCIgcj0iMyIgZmlsbD0iI2NmNWMwYSIvPgo8cGF0aCBkPSJNNCAtNzIgUTE4IC0xMDIgNTQgLTkyIFE0MiAtNjIgNCAtNzIgWiIgZmlsbD0iIzVmZDA2ZiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGNpcmNsZSBjeD0iMiIgY3k9Ii03MiIgcj0iNyIgZmlsbD0iIzNjN2EzNSIvPgo8cGF0aCBkPSJNLTY2IC0xNCBRLTY0IC00MCAtNDIgLTUwIiBmaWxsPSJub25lIiBzdHJva2U9IiNmZmZmZmYiIHN0cm9rZS1vcGFjaXR5PSIwLjY1IiBzdHJva2Utd2lkdGg9IjkiLz4KPC9nPgo8L3N2Zz4K"}
    "melon.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImEiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTMwIiBjeT0iLTM1IiByPSIxNDAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2E1ZWE3YyIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iIzJmOTQ0OCIvPjwvcmFkaWFsR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxjaXJjbGUgcj0iOTYiIGZpbGw9InVybCgjYSkiLz4KPHBhdGggZD0iTTYgLTkyIFEzNCAtNTAgMjQgLTI0IFEzNiA0IDI1IDMwIFEzMCA2MCA2IDkyIiBmaWxsPSJub25lIiBzdHJva2U9IiMxYzY2MzciIHN0cm9rZS13aWR0aD0iMTIiLz4KPHBhdGggZD0iTTI2IC04NiBRNzAgLTU2IDY0IC0yNiBRNzggMiA2NSAzMCBRNjYgNjAgMjYgODYiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzFjNjYzNyIgc3Ryb2tlLXdpZHRoPSIxMSIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNNiAtOTIgUTM0IC01MCAyNCAtMjQgUTM2IDQgMjUgMzAgUTMwIDYwIDYgOTIiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzFjNjYzNyIgc3Ryb2tlLXdpZHRoPSIxMiIvPjxwYXRoIGQ9Ik0yNiAtODYgUTcwIC01NiA2NCAtMjYgUTc4IDIgNjUgMzAgUTY2IDYwIDI2IDg2IiBmaWxsPSJub25lIiBzdHJva2U9IiMxYzY2MzciIHN0cm9rZS13aWR0aD0iMTEiLz48L2c+CjxjaXJjbGUgcj0iOTYiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxwYXRoIGQ9Ik0tNjYgLTE0IFEtNjQgLTQwIC00MiAtNTAiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLW9wYWNpdHk9IjAuNjUiIHN0cm9rZS13aWR0aD0iOSIvPgo8L2c+Cjwvc3ZnPgo="}
    "melon-slice.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxnIHRyYW5zZm9ybT0idHJhbnNsYXRlKDEwMCAxMDApIiBzdHJva2UtbGluZWpvaW49InJvdW5kIiBzdHJva2UtbGluZWNhcD0icm91bmQiPgo8cGF0aCBkPSJNLTk2IC0zNiBBOTYgMTEyIDAgMCAwIDk2IC0zNiBaIiBmaWxsPSIjMmY5NDQ4IiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNLTg1IC0zNSBBODUgOTkgMCAwIDAgODUgLTM1IFoiIGZpbGw9IiNlYWY3Y2YiLz4KPHBhdGggZD0iTS03NyAtMzUgQTc3IDkwIDAgMCAwIDc3IC0zNSBaIiBmaWxsPSIjZmY1ZDZjIi8+CjxlbGxpcHNlIGN4PSItNDgiIGN5PSItMTIiIHJ4PSI0IiByeT0iNyIgZmlsbD0iIzJhMWEyNCIvPjxlbGxpcHNlIGN4PSItMjQiIGN5PSIxNiIgcng9IjQiIHJ5PSI3IiBmaWxsPSIjMmExYTI0Ii8+PGVsbGlwc2UgY3g9IjAiIGN5PSItOCIgcng9IjQiIHJ5PSI3IiBmaWxsPSIjMmExYTI0Ii8+PGVsbGlwc2UgY3g9IjAiIGN5PSIzMiIgcng9IjQiIHJ5PSI3IiBmaWxsPSIjMmExYTI0Ii8+PGVsbGlwc2UgY3g9IjI0IiBjeT0iMTYiIHJ4PSI0IiByeT0iNyIgZmlsbD0iIzJhMWEyNCIvPjxlbGxpcHNlIGN4PSI0OCIgY3k9Ii0xMiIgcng9IjQiIHJ5PSI3IiBmaWxsPSIjMmExYTI0Ii8+CjwvZz4KPC9zdmc+Cg=="}
    "bomb.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImEiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTI1IiBjeT0iLTE1IiByPSIxMTAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iIzY2NmE4NiIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iIzEyMTIxZiIvPjwvcmFkaWFsR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0zNCAtNjYgUTQ0IC05MiA2OCAtODAiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2U4ZDNhMCIgc3Ryb2tlLXdpZHRoPSI3Ii8+CjxwYXRoIGQ9Ik04IC02NiBMMjAgLTgyIEw1MiAtNjIgTDQ0IC00NCBaIiBmaWxsPSIjOWFhMGI4IiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8Y2lyY2xlIGN5PSIxNCIgcj0iODEiIGZpbGw9InVybCgjYSkiIHN0cm9rZT0iI2ZmNWE1ZiIgc3Ryb2tlLXdpZHRoPSI2Ii8+CjxwYXRoIGQ9Ik0tMjggLTE0IEwyOCA0MiBNMjggLTE0IEwtMjggNDIiIHN0cm9rZT0iI2ZmNWE1ZiIgc3Ryb2tlLXdpZHRoPSIxNSIvPgo8cGF0aCBkPSJNNzQgLTk5IEw3OSAtODYgTDk0IC04OCBMODUgLTc3IEw5NCAtNjUgTDc5IC02OCBMNzIgLTU1IEw2OCAtNjkgTDU0IC03MiBMNjYgLTgxIEw2MiAtOTQgWiIgZmlsbD0iI2ZmZDI0ZCIvPgo8Y2lyY2xlIGN4PSI3NCIgY3k9Ii03NyIgcj0iNSIgZmlsbD0iI2ZmZmZmZiIvPgo8L2c+Cjwvc3ZnPgo="}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 218, do: shoot, x: 6805, y: 7204}
  - {tick: 244, do: shoot, x: 6560, y: 8742}
  - {tick: 266, do: shoot, x: 6132, y: 15178}
  - {tick: 297, do: shoot, x: 15567, y: 12524}
  - {tick: 387, do: shoot, x: 15736, y: 8105}
  - {tick: 422, do: shoot, x: 5708, y: 8601}
  - {tick: 461, do: shoot, x: 21320, y: 7741}
  - {tick: 488, do: shoot, x: 19257, y: 11161}
  - {tick: 575, do: shoot, x: 18742, y: 6738}
  - {tick: 667, do: shoot, x: 7113, y: 8528}
  - {tick: 746, do: shoot, x: 7599, y: 6294}
  - {tick: 772, do: shoot, x: 7546, y: 7356}
  - {tick: 795, do: shoot, x: 12245, y: 11597}
  - {tick: 823, do: shoot, x: 7777, y: 17180}
  - {tick: 922, do: shoot, x: 18640, y: 9047}
  - {tick: 955, do: shoot, x: 9679, y: 10170}
  - {tick: 995, do: shoot, x: 25434, y: 10374}
  - {tick: 1086, do: shoot, x: 18055, y: 7539}
  - {tick: 1166, do: shoot, x: 21532, y: 4473}
  - {tick: 1193, do: shoot, x: 19660, y: 6383}
  - {tick: 1214, do: shoot, x: 22890, y: 9022}
  - {tick: 1244, do: shoot, x: 16477, y: 14204}
  - {tick: 1337, do: shoot, x: 13103, y: 8259}
  - {tick: 1366, do: shoot, x: 17666, y: 8160}
  - {tick: 1580, do: shoot, x: 18147, y: 5957}
  - {tick: 1606, do: shoot, x: 16177, y: 6832}
  - {tick: 1629, do: shoot, x: 20453, y: 10582}
  - {tick: 1659, do: shoot, x: 13378, y: 16320}
  - {tick: 1757, do: shoot, x: 21938, y: 9246}
  - {tick: 1788, do: shoot, x: 22712, y: 10530}
  - {tick: 1813, do: shoot, x: 16356, y: 11288}
  - {tick: 1904, do: shoot, x: 10926, y: 8302}
  - {tick: 1931, do: shoot, x: 13905, y: 7212}
  - {tick: 2187, do: shoot, x: 8578, y: 8601}
  - {tick: 2216, do: shoot, x: 10370, y: 7905}
  - {tick: 2238, do: shoot, x: 11299, y: 9227}
  - {tick: 2258, do: shoot, x: 13008, y: 8223}
  - {tick: 2339, do: shoot, x: 9241, y: 5246}
  - {tick: 2365, do: shoot, x: 7859, y: 6587}
  - {tick: 2388, do: shoot, x: 12201, y: 10994}
  - {tick: 2416, do: shoot, x: 7328, y: 16069}
  - {tick: 2510, do: shoot, x: 10004, y: 8123}
  - {tick: 2532, do: shoot, x: 10505, y: 8092}
  - {tick: 2622, do: shoot, x: 18423, y: 8760}
  - {tick: 2657, do: shoot, x: 9937, y: 9488}
  - {tick: 2686, do: shoot, x: 14154, y: 8274}
  - {tick: 2921, do: shoot, x: 25989, y: 7554}
  - {tick: 2954, do: shoot, x: 18039, y: 8168}
  - {tick: 2988, do: shoot, x: 9079, y: 8192}
  - {tick: 3081, do: shoot, x: 4255, y: 7313}
  - {tick: 3111, do: shoot, x: 5294, y: 10708}
  - {tick: 3139, do: shoot, x: 11975, y: 11166}
  - {tick: 3504, do: shoot, x: 7131, y: 7701}
  - {tick: 3543, do: shoot, x: 5197, y: 5502}
  - {tick: 3582, do: shoot, x: 17101, y: 8860}
  - {tick: 3795, do: shoot, x: 22737, y: 7211}
  - {tick: 3831, do: shoot, x: 13955, y: 8653}
  - {tick: 3852, do: shoot, x: 12357, y: 11330}
  - {tick: 3874, do: shoot, x: 15856, y: 10877}
  - {tick: 3899, do: shoot, x: 14983, y: 13071}
  - {tick: 4107, do: shoot, x: 9921, y: 7213}
  - {tick: 4135, do: shoot, x: 8955, y: 9568}
  - {tick: 4177, do: shoot, x: 25740, y: 13317}
  - {tick: 4391, do: shoot, x: 19821, y: 8391}
  - {tick: 4430, do: shoot, x: 7423, y: 10125}
  - {tick: 4447, do: shoot, x: 7466, y: 10896}
  - {tick: 4468, do: shoot, x: 8623, y: 11767}
  - {tick: 4484, do: shoot, x: 8896, y: 11213}
  - {tick: 4567, do: shoot, x: 7870, y: 7273}
  - {tick: 4593, do: shoot, x: 8215, y: 6671}
  - {tick: 4617, do: shoot, x: 15269, y: 10758}
  - {tick: 4638, do: shoot, x: 16054, y: 11392}
  - {tick: 4671, do: shoot, x: 9473, y: 16514}
  - {tick: 4779, do: shoot, x: 22682, y: 7904}
  - {tick: 4800, do: shoot, x: 23971, y: 10640}
  - {tick: 4837, do: shoot, x: 13049, y: 10302}
  - {tick: 4866, do: shoot, x: 6557, y: 13063}
  - {tick: 5063, do: shoot, x: 11846, y: 8500}
  - {tick: 5088, do: shoot, x: 12492, y: 9874}
  - {tick: 5112, do: shoot, x: 16157, y: 11615}
  - {tick: 5137, do: shoot, x: 14857, y: 9819}
  - {tick: 5494, do: shoot, x: 14808, y: 6950}
  - {tick: 5519, do: shoot, x: 13078, y: 7566}
  - {tick: 5544, do: shoot, x: 11590, y: 7746}
  - {tick: 5568, do: shoot, x: 12540, y: 7160}
  - {tick: 5600, do: shoot, x: 19544, y: 7468}
  - {tick: 5632, do: shoot, x: 12299, y: 8815}
  - {tick: 5655, do: shoot, x: 8108, y: 9357}
  - {tick: 5672, do: shoot, x: 8605, y: 8632}
  - {tick: 5689, do: shoot, x: 9719, y: 7852}
  - {tick: 5779, do: shoot, x: 21113, y: 10130}
  - {tick: 5801, do: shoot, x: 20131, y: 12250}
  - {tick: 5831, do: shoot, x: 19480, y: 8410}
  - {tick: 5861, do: shoot, x: 12600, y: 11197}
  - {tick: 5881, do: shoot, x: 9723, y: 11868}
  - {tick: 5920, do: shoot, x: 21128, y: 8914}
  - {tick: 5967, do: shoot, x: 7745, y: 8608}
  - {tick: 5988, do: shoot, x: 6203, y: 8007}
  - {tick: 6017, do: shoot, x: 6911, y: 12123}
  - {tick: 6052, do: shoot, x: 7280, y: 7631}
  - {tick: 6076, do: shoot, x: 11621, y: 8092}
  - {tick: 6111, do: shoot, x: 19967, y: 8427}
  - {tick: 6141, do: shoot, x: 13526, y: 9817}
  - {tick: 6158, do: shoot, x: 13608, y: 9484}
  - {tick: 6188, do: shoot, x: 11481, y: 8413}
  - {tick: 6211, do: shoot, x: 10435, y: 10317}
  - {tick: 6243, do: shoot, x: 20709, y: 10142}
  - {tick: 6264, do: shoot, x: 24587, y: 10394}
  - {tick: 6290, do: shoot, x: 17545, y: 12189}
  - {tick: 6310, do: shoot, x: 17667, y: 11062}
  - {tick: 6331, do: shoot, x: 14647, y: 11076}
  - {tick: 6356, do: shoot, x: 16577, y: 14069}
  - {tick: 6378, do: shoot, x: 18817, y: 12922}
  - {tick: 6406, do: shoot, x: 15304, y: 10592}
  - {tick: 6435, do: shoot, x: 11279, y: 8765}
  - {tick: 6456, do: shoot, x: 7652, y: 11828}
  - {tick: 6472, do: shoot, x: 7519, y: 9432}
  - {tick: 6494, do: shoot, x: 8965, y: 12457}
  - {tick: 6508, do: shoot, x: 10706, y: 12156}
  - {tick: 6537, do: shoot, x: 12660, y: 2671}
  - {tick: 6558, do: shoot, x: 9593, y: 3487}
  - {tick: 6588, do: shoot, x: 19156, y: 193}
  - {tick: 6615, do: shoot, x: 23327, y: 8162}
  - {tick: 6632, do: shoot, x: 24036, y: 7809}
  - {tick: 6658, do: shoot, x: 17372, y: 9654}
  - {tick: 6684, do: shoot, x: 11447, y: 10373}
  - {tick: 6706, do: shoot, x: 10931, y: 11047}
  - {tick: 6721, do: shoot, x: 12926, y: 11430}
  - {tick: 6750, do: shoot, x: 20247, y: 13947}
  - {tick: 6793, do: shoot, x: 6578, y: 11747}
  - {tick: 6814, do: shoot, x: 6211, y: 12392}
  - {tick: 6836, do: shoot, x: 6390, y: 14775}
  - {tick: 6859, do: shoot, x: 11335, y: 13143}
  - {tick: 6893, do: shoot, x: 8355, y: 9029}
  - {tick: 6932, do: shoot, x: 22767, y: 9641}
  - {tick: 7018, do: shoot, x: 14212, y: 6659}
  - {tick: 7055, do: shoot, x: 14480, y: 6206}
  - {tick: 7090, do: shoot, x: 22508, y: 7072}
  - {tick: 7154, do: shoot, x: 13157, y: 6512}
  - {tick: 7181, do: shoot, x: 13966, y: 9910}
checksums:
  - {tick: 60, hash: "b9b05dd80abff2ea"}
  - {tick: 120, hash: "df1067dedd07454b"}
  - {tick: 180, hash: "e0878c895a3e710b"}
  - {tick: 240, hash: "834225957f24ab4c"}
  - {tick: 300, hash: "cb0add6e128856cd"}
  - {tick: 360, hash: "d7a0635ce2cd24dc"}
  - {tick: 420, hash: "473af521376a000b"}
  - {tick: 480, hash: "4067f82953956b37"}
  - {tick: 540, hash: "ceff611e4fbf9056"}
  - {tick: 600, hash: "afa99846dd12e667"}
  - {tick: 660, hash: "82f82c42b872b994"}
  - {tick: 720, hash: "456c38462ee12606"}
  - {tick: 780, hash: "a9686faa89b15e7e"}
  - {tick: 840, hash: "ff422b5b5de9bbf4"}
  - {tick: 900, hash: "b0aa56512d84baf7"}
  - {tick: 960, hash: "ecca38502c1d0586"}
  - {tick: 1020, hash: "dc28d4d14052f2b6"}
  - {tick: 1080, hash: "bc6a31095493e782"}
  - {tick: 1140, hash: "8c5a6167988dadee"}
  - {tick: 1200, hash: "fe87122d4bda6eaa"}
  - {tick: 1260, hash: "da98979b64d01f80"}
  - {tick: 1320, hash: "fe1700bfd1bbdf0c"}
  - {tick: 1380, hash: "b715ac581bb7547e"}
  - {tick: 1440, hash: "b5fce6f290b396a1"}
  - {tick: 1500, hash: "3a05714e5bf5160d"}
  - {tick: 1560, hash: "f00e338d0adbdd1a"}
  - {tick: 1620, hash: "69de09f4d44082cc"}
  - {tick: 1680, hash: "a28300353d320efe"}
  - {tick: 1740, hash: "71f00d7b5a7935f2"}
  - {tick: 1800, hash: "31c6a527d23f57da"}
  - {tick: 1860, hash: "89964fc073c655fd"}
  - {tick: 1920, hash: "28bfbcfc101e683d"}
  - {tick: 1980, hash: "da73316baf323cb0"}
  - {tick: 2040, hash: "0de4d2a2a9a10683"}
  - {tick: 2100, hash: "17a62b9f62b45675"}
  - {tick: 2160, hash: "3b1fe27039adf868"}
  - {tick: 2220, hash: "7f731d35fa8f285a"}
  - {tick: 2280, hash: "80ba3b46faf538c3"}
  - {tick: 2340, hash: "72d078d908c3ad3e"}
  - {tick: 2400, hash: "181362648e6dfdd1"}
  - {tick: 2460, hash: "eae55c880d3d2576"}
  - {tick: 2520, hash: "787893f2681555c6"}
  - {tick: 2580, hash: "ae6d6745e8679cbe"}
  - {tick: 2640, hash: "a5e6d32dd47c6a9b"}
  - {tick: 2700, hash: "3c19abc3ee0879a6"}
  - {tick: 2760, hash: "718b66630826c8ae"}
  - {tick: 2820, hash: "85b3bae73179b213"}
  - {tick: 2880, hash: "cae21d7d73c654ac"}
  - {tick: 2940, hash: "2d75cd9b5d32e2b4"}
  - {tick: 3000, hash: "0771a6b45dc99603"}
  - {tick: 3060, hash: "80b6b3091e96d0b1"}
  - {tick: 3120, hash: "1feaeaf1fa60af14"}
  - {tick: 3180, hash: "523e9ad9807a697c"}
  - {tick: 3240, hash: "f24041b0299f829d"}
  - {tick: 3300, hash: "da810e4bf0c14951"}
  - {tick: 3360, hash: "63725aa049e790c4"}
  - {tick: 3420, hash: "3350e72fc6dffc72"}
  - {tick: 3480, hash: "c397367941896f3f"}
  - {tick: 3540, hash: "f58c49f3961569a2"}
  - {tick: 3600, hash: "79ca00c5572d90ba"}
  - {tick: 3660, hash: "ad993888ad7d9e4d"}
  - {tick: 3720, hash: "6e0b908ed5e4d7dc"}
  - {tick: 3780, hash: "1bfd150a9a3dddea"}
  - {tick: 3840, hash: "fd73fea52b18f3ad"}
  - {tick: 3900, hash: "e374a286a56ae275"}
  - {tick: 3960, hash: "77c248e90c685ff7"}
  - {tick: 4020, hash: "c7fb41fc5cd91e2f"}
  - {tick: 4080, hash: "105a69f076fb3402"}
  - {tick: 4140, hash: "17783d96f9eaaae7"}
  - {tick: 4200, hash: "4e18dc2114093977"}
  - {tick: 4260, hash: "d7a8eb0d30ef64f8"}
  - {tick: 4320, hash: "0e0579c88379d8f1"}
  - {tick: 4380, hash: "648bb42cfef3897a"}
  - {tick: 4440, hash: "e35d14979fc59d33"}
  - {tick: 4500, hash: "f6a9ac1e67c8c67e"}
  - {tick: 4560, hash: "d353ebe54b0cf88a"}
  - {tick: 4620, hash: "9425333d2e392cb5"}
  - {tick: 4680, hash: "39977f6fff04a3fc"}
  - {tick: 4740, hash: "2bb0e0cf55c7217b"}
  - {tick: 4800, hash: "188abc477def613d"}
  - {tick: 4860, hash: "f6eb97f56047b8d1"}
  - {tick: 4920, hash: "f1fafc40af53550f"}
  - {tick: 4980, hash: "c42bc537d0ff1a7f"}
  - {tick: 5040, hash: "d617424f77d0af00"}
  - {tick: 5100, hash: "3b5c4b891f36986a"}
  - {tick: 5160, hash: "ca20c3def6253e60"}
  - {tick: 5220, hash: "bfd8c616c35f46bd"}
  - {tick: 5280, hash: "56d7f3ac743253a9"}
  - {tick: 5340, hash: "d2642e42f7a62818"}
  - {tick: 5400, hash: "a18ccb65b1644126"}
  - {tick: 5460, hash: "437ae29657d54bdb"}
  - {tick: 5520, hash: "7f34f45ef56bc2cd"}
  - {tick: 5580, hash: "e59330175c6f4e21"}
  - {tick: 5640, hash: "8daa8b79f7d3266c"}
  - {tick: 5700, hash: "c5ae9859ff5d7988"}
  - {tick: 5760, hash: "aaaf893a64486e04"}
  - {tick: 5820, hash: "cbd6c3f344ae9559"}
  - {tick: 5880, hash: "901804e8c451a247"}
  - {tick: 5940, hash: "6a044b4555cba444"}
  - {tick: 6000, hash: "c3fc96a03051317c"}
  - {tick: 6060, hash: "034b44ca0b5792cc"}
  - {tick: 6120, hash: "d7984e587248a5b7"}
  - {tick: 6180, hash: "0264ed1135a8634c"}
  - {tick: 6240, hash: "2c2779d9e64f5a14"}
  - {tick: 6300, hash: "7bbb72551e9c0fe4"}
  - {tick: 6360, hash: "cd2f283a6d0abf5e"}
  - {tick: 6420, hash: "acc7b9decbd4e08e"}
  - {tick: 6480, hash: "29222b28f2a4bcc6"}
  - {tick: 6540, hash: "16fee9add0d418ce"}
  - {tick: 6600, hash: "69e2f6c6b266345f"}
  - {tick: 6660, hash: "c9b5a6542128be45"}
  - {tick: 6720, hash: "3d278082c58b5182"}
  - {tick: 6780, hash: "663e9efedd54ed81"}
  - {tick: 6840, hash: "9e11c237681fe6e3"}
  - {tick: 6900, hash: "95cd2aa305ec501a"}
  - {tick: 6960, hash: "fe882434ffc454db"}
  - {tick: 7020, hash: "2ca9c764b6c8383b"}
  - {tick: 7080, hash: "18ac3185dd95d432"}
  - {tick: 7140, hash: "9890f03962a07c68"}
  - {tick: 7200, hash: "0be72837d9a9293a"}
  - {tick: 7260, hash: "c80185e922680edf"}
result: {ticks: 7285, outcome: completed, round: 4, score: 2740, hash: "2a523ddace130c94"}
