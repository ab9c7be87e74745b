# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 3
seed: 4
preset:
  format: 1
  name: {en: "Formation", zh: "蜂群编队"}
  description: {en: "Wasps curve in, line up and dive at the farm. Outlast them, and face their queen.", zh: "蜂群盘旋而入，列队后向农场俯冲。撑过去，再迎战蜂后。"}
  world: {height: 18, gravity: 0, motion: physics}
  counters:
    shields:
      start: 5
      min: 0
      max: 1000000000
      reset: run
      label: {en: "Farm", zh: "农场"}
      icon: shield
  disks:
    wasp:
      color: "#ffd24d"
      image: "wasp.svg"
      shape: saucer
      size: 2.3
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.1
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      flight:
        - {do: move, x: 0.5, y: 0.58, seconds: 2.2, ease: linear, via: [[0.12, 0.4], [0.3, 0.24], [0.48, 0.36]], gap: -3.2}
        - do: sequence
          steps:
            - {do: move, seconds: [0.5, 3.5], ease: linear}
            - {do: move, dy: 0.8, seconds: 0.5, ease: out}
            - {do: move, y: -0.2, dx: [-5, 5], seconds: 1.8, ease: in}
    hornet:
      color: "#6be6ff"
      image: "hornet.svg"
      shape: saucer
      size: 2.3
      speed: 1
      gravity: 1
      points: 50
      bounce: 0.1
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 1
      burst: 0
      flight:
        - {do: move, x: 0.5, y: 0.76, seconds: 2, ease: linear, via: [[0.92, 0.72], [0.82, 0.88], [0.74, 0.86]], gap: 3.6}
        - {do: move, seconds: 1.5, ease: linear}
        - do: sequence
          steps:
            - {do: move, seconds: [0.5, 3.5], ease: linear}
            - {do: move, dy: 0.8, seconds: 0.5, ease: out}
            - {do: move, y: -0.2, dx: [-5, 5], seconds: 1.8, ease: in}
    drone:
      color: "#ffd24d"
      image: "wasp.svg"
      shape: saucer
      size: 1.8
      speed: 1
      gravity: 1
      points: 20
      bounce: 0.1
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      flight:
        - {do: wait, seconds: 0.7}
        - {do: steer, angle: 270, speed: 4, seconds: 1}
    queen:
      color: "#d583ff"
      image: "queen.svg"
      shape: saucer
      size: 6.5
      speed: 1
      gravity: 1
      points: 1000
      bounce: 0.1
      tilt: 0
      spin: 0
      lifetime: 60
      friendly: false
      armour: 20
      burst: 0
      flight:
        - {do: move, x: 0.5, y: 0.7, seconds: 2, ease: out}
        - do: repeat
          steps:
            - {do: launch, disk: [drone], count: 2, angle: 270, spread: 140, speed: 6, stagger: 0}
            - {do: move, x: [0.25, 0.75], seconds: 3, ease: smooth}
      rules:
        - when: dented
          nth: 20
          steps:
            - {do: say, text: {en: "The queen is angry!", zh: "蜂后发怒了！"}, seconds: 2}
            - {do: become, disk: "angry-queen"}
    "angry-queen":
      color: "#ff6257"
      image: "queen-angry.svg"
      shape: saucer
      size: 5.5
      speed: 1
      gravity: 1
      points: 1000
      bounce: 0.1
      tilt: 0
      spin: 0
      lifetime: 60
      friendly: false
      armour: 20
      burst: 0
      flight:
        - do: repeat
          steps:
            - {do: launch, disk: [drone], count: 3, angle: 270, spread: 150, speed: 6, stagger: 0}
            - do: repeat
              times: 3
              steps:
                - {do: move, x: [0.25, 0.75], y: [0.6, 0.8], seconds: 1.3, ease: smooth}
      rules:
        - when: hit
          steps:
            - {do: say, text: {en: "The queen has fallen!", zh: "蜂后被击落了！"}, seconds: 2}
            - {do: win}
  launchers:
    left: {x: 0, y: 0.75, angle: 0, speed: 1, weight: 1}
    right: {x: 1, y: 0.6, angle: 180, speed: 1, weight: 1}
    top: {x: 0.5, y: 1, angle: 270, speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: {en: "Scouts", zh: "先锋"}
      hint: {en: "Each one that gets past you stings the farm.", zh: "每漏过一只，农场就受损一次。"}
      intro: 2
      count: 1
      speed: 0
      disks: [wasp, hornet, drone, queen, "angry-queen"]
      lead: []
      launchers: [left, right, top]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.8
      wind: 0
      shells: 8
      reload: 0.35
      quota: 0
      steps:
        - do: repeat
          times: 4
          steps:
            - {do: launch, disk: [wasp], count: [5, 7], from: [left], spread: 0, stagger: 0.3}
            - {do: wait, until: clear}
    - title: {en: "Hornets", zh: "大黄蜂"}
      hint: {en: "The blue ones take two hits.", zh: "蓝色的要打两下。"}
      intro: 2
      count: 1
      speed: 0
      disks: [wasp, hornet, drone, queen, "angry-queen"]
      lead: []
      launchers: [left, right, top]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.8
      wind: 0
      shells: 8
      reload: 0.35
      quota: 0
      steps:
        - do: repeat
          times: 3
          steps:
            - {do: launch, disk: [hornet], count: [3, 4], from: [right], spread: 0, stagger: 0.3}
            - {do: wait, until: clear}
            - {do: launch, disk: [wasp], count: [5, 7], from: [left], spread: 0, stagger: 0.3}
            - {do: wait, until: clear}
    - title: {en: "The swarm", zh: "倾巢而出"}
      hint: ""
      intro: 2
      count: 1
      speed: 0
      disks: [wasp, hornet, drone, queen, "angry-queen"]
      lead: []
      launchers: [left, right, top]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.8
      wind: 0
      shells: 8
      reload: 0.35
      quota: 0
      steps:
        - do: repeat
          times: 3
          steps:
            - {do: launch, disk: [wasp], count: [5, 7], from: [left], spread: 0, stagger: 0.3}
            - {do: wait, seconds: 2.5}
            - {do: launch, disk: [hornet], count: [3, 4], from: [right], spread: 0, stagger: 0.3}
            - {do: wait, until: clear}
    - title: {en: "The queen", zh: "蜂后"}
      hint: ""
      intro: 2
      count: 1
      speed: 0
      disks: [wasp, hornet, drone, queen, "angry-queen"]
      lead: []
      launchers: [left, right, top]
      obstacles: []
      delay: 0.5
      interval: 0
      stagger: 0
      notice: 0.8
      wind: 0
      shells: 8
      reload: 0.35
      quota: 0
      steps:
        - {do: launch, disk: [queen], count: 1, from: [top], spread: 0, stagger: 0}
  grace: 1
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 10, max: 4}
    double: 0
    chain: 0
    perfect: 300
  rules:
    - when: escaped
      steps:
        - {do: count, counter: shields, add: -1}
        - {do: sound, name: penalty}
    - when: escaped
      of: [queen, "angry-queen"]
      steps:
        - {do: count, counter: shields, set: 0}
    - when: round
      if:
        counter: shields
        max: 4
      steps:
        - {do: count, counter: shields, add: 1}
    - when: counter
      if:
        counter: shields
        max: 0
      steps:
        - {do: say, text: {en: "The farm has fallen.", zh: "农场失守了。"}, seconds: 2}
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
    "wasp.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImIiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTEwIiBjeT0iLTIwIiByPSI4MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZlODc2Ii8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjZDk5MzBmIi8+PC9yYWRpYWxHcmFkaWVudD4KPGxpbmVhckdyYWRpZW50IGlkPSJ3IiBncmFkaWVudFVuaXRzPSJ1c2VyU3BhY2VPblVzZSIgeDE9IjAiIHkxPSItMzAiIHgyPSIwIiB5Mj0iMzAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2YwZmJmZiIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iIzhmY2RmMCIvPjwvbGluZWFyR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0xOCA0IFE2MCAwIDgwIDIwIFE1MiAzOCAxNiAyMCBaIiBmaWxsPSJ1cmwoI3cpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTI4IC02IEw4NCAtOCBNNDYgLTcgTDY2IC0yMCBNNTAgLTcgTDY2IDMiIHN0cm9rZT0iI2Q5OTMwZiIgc3Ryb2tlLW9wYWNpdHk9IjAuNTUiIHN0cm9rZS13aWR0aD0iMi41Ii8+CjxwYXRoIGQ9Ik05IC01MiBRMTQgLTY4IDI4IC02OCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjQiLz48Y2lyY2xlIGN4PSIyOCIgY3k9Ii02OCIgcj0iNSIgZmlsbD0iI2ZmNWE1ZiIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNMTggNCBRNjAgMCA4MCAyMCBRNTIgMzggMTYgMjAgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMjggLTYgTDg0IC04IE00NiAtNyBMNjYgLTIwIE01MCAtNyBMNjYgMyIgc3Ryb2tlPSIjZDk5MzBmIiBzdHJva2Utb3BhY2l0eT0iMC41NSIgc3Ryb2tlLXdpZHRoPSIyLjUiLz48cGF0aCBkPSJNOSAtNTIgUTE0IC02OCAyOCAtNjgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+PGNpcmNsZSBjeD0iMjgiIGN5PSItNjgiIHI9IjUiIGZpbGw9IiNmZjVhNWYiLz48L2c+CjxwYXRoIGQ9Ik0tNyA0MiBMMCA2MCBMNyA0MiBaIiBmaWxsPSIjZjZmOGZmIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZWxsaXBzZSBjeT0iMTQiIHJ4PSIzMCIgcnk9IjMzIiBmaWxsPSJ1cmwoI2IpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNLTI4IDggUTAgMjAgMjggOCBNLTI0IDI3IFEwIDM4IDI0IDI3IiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iNyIvPgo8ZWxsaXBzZSBjeT0iLTMwIiByeD0iMzMiIHJ5PSIyNiIgZmlsbD0idXJsKCNiKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iI2ZmNWE1ZiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iI2ZmNWE1ZiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48L2c+CjwvZz4KPC9zdmc+Cg=="}
    "hornet.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImIiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTEwIiBjeT0iLTIwIiByPSI4MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjOGZmMGZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjMjQ3MmQ4Ii8+PC9yYWRpYWxHcmFkaWVudD4KPGxpbmVhckdyYWRpZW50IGlkPSJ3IiBncmFkaWVudFVuaXRzPSJ1c2VyU3BhY2VPblVzZSIgeDE9IjAiIHkxPSItMzAiIHgyPSIwIiB5Mj0iMzAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2ZmZTZmYiIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iI2QwOGZmMCIvPjwvbGluZWFyR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0xOCA0IFE2MCAwIDgwIDIwIFE1MiAzOCAxNiAyMCBaIiBmaWxsPSJ1cmwoI3cpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTI4IC02IEw4NCAtOCBNNDYgLTcgTDY2IC0yMCBNNTAgLTcgTDY2IDMiIHN0cm9rZT0iIzI0NzJkOCIgc3Ryb2tlLW9wYWNpdHk9IjAuNTUiIHN0cm9rZS13aWR0aD0iMi41Ii8+CjxwYXRoIGQ9Ik05IC01MiBRMTQgLTY4IDI4IC02OCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjQiLz48Y2lyY2xlIGN4PSIyOCIgY3k9Ii02OCIgcj0iNSIgZmlsbD0iI2ZmZTE0ZCIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNMTggNCBRNjAgMCA4MCAyMCBRNTIgMzggMTYgMjAgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMjggLTYgTDg0IC04IE00NiAtNyBMNjYgLTIwIE01MCAtNyBMNjYgMyIgc3Ryb2tlPSIjMjQ3MmQ4IiBzdHJva2Utb3BhY2l0eT0iMC41NSIgc3Ryb2tlLXdpZHRoPSIyLjUiLz48cGF0aCBkPSJNOSAtNTIgUTE0IC02OCAyOCAtNjgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+PGNpcmNsZSBjeD0iMjgiIGN5PSItNjgiIHI9IjUiIGZpbGw9IiNmZmUxNGQiLz48L2c+CjxwYXRoIGQ9Ik0tNyA0MiBMMCA2MCBMNyA0MiBaIiBmaWxsPSIjZjZmOGZmIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZWxsaXBzZSBjeT0iMTQiIHJ4PSIzMCIgcnk9IjMzIiBmaWxsPSJ1cmwoI2IpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNLTI4IDggUTAgMjAgMjggOCBNLTI0IDI3IFEwIDM4IDI0IDI3IiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iNyIvPgo8ZWxsaXBzZSBjeT0iLTMwIiByeD0iMzMiIHJ5PSIyNiIgZmlsbD0idXJsKCNiKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iI2ZmZTE0ZCIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iI2ZmZTE0ZCIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48L2c+CjwvZz4KPC9zdmc+Cg=="}
    "queen.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImIiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTEwIiBjeT0iLTIwIiByPSI4MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZTlhNmZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjN2EzNWM5Ii8+PC9yYWRpYWxHcmFkaWVudD4KPGxpbmVhckdyYWRpZW50IGlkPSJ3IiBncmFkaWVudFVuaXRzPSJ1c2VyU3BhY2VPblVzZSIgeDE9IjAiIHkxPSItMzAiIHgyPSIwIiB5Mj0iMzAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2ZmZmZmZiIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iI2MzYTZmNSIvPjwvbGluZWFyR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0xOCA0IFE2MCAwIDgwIDIwIFE1MiAzOCAxNiAyMCBaIiBmaWxsPSJ1cmwoI3cpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTI4IC02IEw4NCAtOCBNNDYgLTcgTDY2IC0yMCBNNTAgLTcgTDY2IDMiIHN0cm9rZT0iIzdhMzVjOSIgc3Ryb2tlLW9wYWNpdHk9IjAuNTUiIHN0cm9rZS13aWR0aD0iMi41Ii8+CjxwYXRoIGQ9Ik05IC01MiBRMTQgLTY4IDI4IC02OCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjQiLz48Y2lyY2xlIGN4PSIyOCIgY3k9Ii02OCIgcj0iNSIgZmlsbD0iIzZiZTZmZiIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNMTggNCBRNjAgMCA4MCAyMCBRNTIgMzggMTYgMjAgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMjggLTYgTDg0IC04IE00NiAtNyBMNjYgLTIwIE01MCAtNyBMNjYgMyIgc3Ryb2tlPSIjN2EzNWM5IiBzdHJva2Utb3BhY2l0eT0iMC41NSIgc3Ryb2tlLXdpZHRoPSIyLjUiLz48cGF0aCBkPSJNOSAtNTIgUTE0IC02OCAyOCAtNjgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+PGNpcmNsZSBjeD0iMjgiIGN5PSItNjgiIHI9IjUiIGZpbGw9IiM2YmU2ZmYiLz48L2c+CjxwYXRoIGQ9Ik0tNyA0MiBMMCA2MCBMNyA0MiBaIiBmaWxsPSIjZjZmOGZmIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZWxsaXBzZSBjeT0iMTQiIHJ4PSIzMCIgcnk9IjMzIiBmaWxsPSJ1cmwoI2IpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNLTI4IDggUTAgMjAgMjggOCBNLTI0IDI3IFEwIDM4IDI0IDI3IiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iNyIvPgo8ZWxsaXBzZSBjeT0iLTMwIiByeD0iMzMiIHJ5PSIyNiIgZmlsbD0idXJsKCNiKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iIzZiZTZmZiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iIzZiZTZmZiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48L2c+CjxwYXRoIGQ9Ik0tMjAgLTUwIEwtMjQgLTc0IEwtMTEgLTYzIEwwIC04MCBMMTEgLTYzIEwyNCAtNzQgTDIwIC01MCBRMCAtNTYgLTIwIC01MCBaIiBmaWxsPSIjZmZkMjRkIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8Y2lyY2xlIGN5PSItNjEiIHI9IjQiIGZpbGw9IiM2YmU2ZmYiLz4KPC9nPgo8L3N2Zz4K"}
    "queen-angry.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImIiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTEwIiBjeT0iLTIwIiByPSI4MCI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmY5YTcwIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjYzIxNjJmIi8+PC9yYWRpYWxHcmFkaWVudD4KPGxpbmVhckdyYWRpZW50IGlkPSJ3IiBncmFkaWVudFVuaXRzPSJ1c2VyU3BhY2VPblVzZSIgeDE9IjAiIHkxPSItMzAiIHgyPSIwIiB5Mj0iMzAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2ZmZTlhOCIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iI2ZmN2EzYyIvPjwvbGluZWFyR3JhZGllbnQ+CjwvZGVmcz4KPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAwIDEwMCkiIHN0cm9rZS1saW5lam9pbj0icm91bmQiIHN0cm9rZS1saW5lY2FwPSJyb3VuZCI+CjxwYXRoIGQ9Ik0zMCAtMjAgTDQ0IC01MiBMNTIgLTI2IEw3MiAtNDYgTDcyIC0yMCBaIiBmaWxsPSIjZmY1YTNjIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNMzAgLTIwIEw0NCAtNTIgTDUyIC0yNiBMNzIgLTQ2IEw3MiAtMjAgWiIgZmlsbD0iI2ZmNWEzYyIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48L2c+CjxwYXRoIGQ9Ik0xOCA0IFE2MCAwIDgwIDIwIFE1MiAzOCAxNiAyMCBaIiBmaWxsPSJ1cmwoI3cpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTI4IC02IEw4NCAtOCBNNDYgLTcgTDY2IC0yMCBNNTAgLTcgTDY2IDMiIHN0cm9rZT0iI2MyMTYyZiIgc3Ryb2tlLW9wYWNpdHk9IjAuNTUiIHN0cm9rZS13aWR0aD0iMi41Ii8+CjxwYXRoIGQ9Ik05IC01MiBRMTQgLTY4IDI4IC02OCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjQiLz48Y2lyY2xlIGN4PSIyOCIgY3k9Ii02OCIgcj0iNSIgZmlsbD0iI2ZmZjdjMiIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNMTggNCBRNjAgMCA4MCAyMCBRNTIgMzggMTYgMjAgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMTggLTE2IFE2NCAtNDIgOTggLTYgUTY2IDE2IDE4IDQgWiIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48cGF0aCBkPSJNMjggLTYgTDg0IC04IE00NiAtNyBMNjYgLTIwIE01MCAtNyBMNjYgMyIgc3Ryb2tlPSIjYzIxNjJmIiBzdHJva2Utb3BhY2l0eT0iMC41NSIgc3Ryb2tlLXdpZHRoPSIyLjUiLz48cGF0aCBkPSJNOSAtNTIgUTE0IC02OCAyOCAtNjgiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+PGNpcmNsZSBjeD0iMjgiIGN5PSItNjgiIHI9IjUiIGZpbGw9IiNmZmY3YzIiLz48L2c+CjxwYXRoIGQ9Ik0tNyA0MiBMMCA2MCBMNyA0MiBaIiBmaWxsPSIjZjZmOGZmIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZWxsaXBzZSBjeT0iMTQiIHJ4PSIzMCIgcnk9IjMzIiBmaWxsPSJ1cmwoI2IpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNLTI4IDggUTAgMjAgMjggOCBNLTI0IDI3IFEwIDM4IDI0IDI3IiBmaWxsPSJub25lIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iNyIvPgo8ZWxsaXBzZSBjeT0iLTMwIiByeD0iMzMiIHJ5PSIyNiIgZmlsbD0idXJsKCNiKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iI2ZmZjdjMiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTUgLTI4IFExNCAtNDYgMjkgLTM4IFEyOCAtMjAgNSAtMjggWiIgZmlsbD0iI2ZmZjdjMiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz48L2c+CjxwYXRoIGQ9Ik0tMjAgLTUwIEwtMjQgLTc0IEwtMTEgLTYzIEwwIC04MCBMMTEgLTYzIEwyNCAtNzQgTDIwIC01MCBRMCAtNTYgLTIwIC01MCBaIiBmaWxsPSIjZmZkMjRkIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8Y2lyY2xlIGN5PSItNjEiIHI9IjQiIGZpbGw9IiNjMjE2MmYiLz4KPHBhdGggZD0iTS0xMiAtMTQgTC02IC0xOSBMMCAtMTMgTDYgLTE5IEwxMiAtMTQiIGZpbGw9Im5vbmUiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjwvZz4KPC9zdmc+Cg=="}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 261, do: shoot, x: 9847, y: 4563}
  - {tick: 288, do: shoot, x: 10792, y: 3891}
  - {tick: 317, do: shoot, x: 11285, y: 4317}
  - {tick: 337, do: shoot, x: 11327, y: 5787}
  - {tick: 361, do: shoot, x: 14418, y: 4179}
  - {tick: 401, do: shoot, x: 11293, y: 7861}
  - {tick: 433, do: shoot, x: 11482, y: 10378}
  - {tick: 452, do: shoot, x: 15765, y: 11208}
  - {tick: 476, do: shoot, x: 15313, y: 10268}
  - {tick: 505, do: shoot, x: 20469, y: 6654}
  - {tick: 551, do: shoot, x: 9071, y: 6898}
  - {tick: 654, do: shoot, x: 7017, y: 5129}
  - {tick: 679, do: shoot, x: 8389, y: 4210}
  - {tick: 705, do: shoot, x: 11301, y: 4722}
  - {tick: 734, do: shoot, x: 13372, y: 5346}
  - {tick: 751, do: shoot, x: 13047, y: 5916}
  - {tick: 776, do: shoot, x: 14899, y: 6971}
  - {tick: 811, do: shoot, x: 10025, y: 10540}
  - {tick: 831, do: shoot, x: 12174, y: 10929}
  - {tick: 856, do: shoot, x: 12823, y: 10991}
  - {tick: 889, do: shoot, x: 19585, y: 10006}
  - {tick: 1005, do: shoot, x: 9440, y: 3361}
  - {tick: 1032, do: shoot, x: 9101, y: 2941}
  - {tick: 1057, do: shoot, x: 11218, y: 4376}
  - {tick: 1076, do: shoot, x: 12913, y: 5143}
  - {tick: 1104, do: shoot, x: 15537, y: 6138}
  - {tick: 1117, do: shoot, x: 14027, y: 9350}
  - {tick: 1146, do: shoot, x: 18944, y: 9986}
  - {tick: 1170, do: shoot, x: 22348, y: 11315}
  - {tick: 1289, do: shoot, x: 10248, y: 4161}
  - {tick: 1314, do: shoot, x: 9791, y: 3927}
  - {tick: 1338, do: shoot, x: 12428, y: 5157}
  - {tick: 1362, do: shoot, x: 14895, y: 5857}
  - {tick: 1379, do: shoot, x: 15754, y: 6397}
  - {tick: 1395, do: shoot, x: 14266, y: 6716}
  - {tick: 1426, do: shoot, x: 8946, y: 10678}
  - {tick: 1467, do: shoot, x: 19604, y: 11069}
  - {tick: 1507, do: shoot, x: 18735, y: 10183}
  - {tick: 1770, do: shoot, x: 21541, y: 15168}
  - {tick: 1783, do: shoot, x: 20745, y: 16025}
  - {tick: 1809, do: shoot, x: 19477, y: 14424}
  - {tick: 1833, do: shoot, x: 14760, y: 14326}
  - {tick: 1865, do: shoot, x: 14829, y: 13802}
  - {tick: 1878, do: shoot, x: 14460, y: 13686}
  - {tick: 1899, do: shoot, x: 18410, y: 14201}
  - {tick: 1926, do: shoot, x: 17920, y: 13903}
  - {tick: 1939, do: shoot, x: 17754, y: 13618}
  - {tick: 1962, do: shoot, x: 22365, y: 13201}
  - {tick: 1987, do: shoot, x: 21019, y: 14056}
  - {tick: 2000, do: shoot, x: 21545, y: 13291}
  - {tick: 2042, do: shoot, x: 10754, y: 13696}
  - {tick: 2147, do: shoot, x: 7622, y: 4417}
  - {tick: 2172, do: shoot, x: 8440, y: 5783}
  - {tick: 2199, do: shoot, x: 9690, y: 6076}
  - {tick: 2224, do: shoot, x: 9247, y: 4284}
  - {tick: 2237, do: shoot, x: 10183, y: 4191}
  - {tick: 2255, do: shoot, x: 9782, y: 4502}
  - {tick: 2279, do: shoot, x: 14321, y: 3854}
  - {tick: 2309, do: shoot, x: 11849, y: 8803}
  - {tick: 2326, do: shoot, x: 9209, y: 9566}
  - {tick: 2355, do: shoot, x: 9387, y: 9782}
  - {tick: 2400, do: shoot, x: 9858, y: 10062}
  - {tick: 2438, do: shoot, x: 19376, y: 10165}
  - {tick: 2467, do: shoot, x: 17225, y: 5096}
  - {tick: 2493, do: shoot, x: 17299, y: 0}
  - {tick: 2619, do: shoot, x: 21019, y: 15394}
  - {tick: 2632, do: shoot, x: 19815, y: 15371}
  - {tick: 2661, do: shoot, x: 18893, y: 14209}
  - {tick: 2674, do: shoot, x: 18276, y: 15348}
  - {tick: 2702, do: shoot, x: 18690, y: 13824}
  - {tick: 2715, do: shoot, x: 15812, y: 13977}
  - {tick: 2742, do: shoot, x: 14619, y: 14435}
  - {tick: 2767, do: shoot, x: 15914, y: 14283}
  - {tick: 2797, do: shoot, x: 13567, y: 13688}
  - {tick: 2816, do: shoot, x: 10052, y: 13775}
  - {tick: 2850, do: shoot, x: 18289, y: 13564}
  - {tick: 2873, do: shoot, x: 20607, y: 13656}
  - {tick: 2886, do: shoot, x: 21570, y: 13153}
  - {tick: 2912, do: shoot, x: 21799, y: 13307}
  - {tick: 3030, do: shoot, x: 12112, y: 4978}
  - {tick: 3053, do: shoot, x: 16044, y: 6278}
  - {tick: 3079, do: shoot, x: 15188, y: 6949}
  - {tick: 3103, do: shoot, x: 14905, y: 5844}
  - {tick: 3132, do: shoot, x: 13922, y: 8807}
  - {tick: 3162, do: shoot, x: 11390, y: 10139}
  - {tick: 3175, do: shoot, x: 8807, y: 10507}
  - {tick: 3204, do: shoot, x: 8733, y: 10327}
  - {tick: 3234, do: shoot, x: 15161, y: 11586}
  - {tick: 3260, do: shoot, x: 14565, y: 8314}
  - {tick: 3285, do: shoot, x: 17577, y: 10524}
  - {tick: 3394, do: shoot, x: 22543, y: 16166}
  - {tick: 3422, do: shoot, x: 16696, y: 14448}
  - {tick: 3435, do: shoot, x: 14967, y: 13509}
  - {tick: 3470, do: shoot, x: 13397, y: 13629}
  - {tick: 3483, do: shoot, x: 14139, y: 13846}
  - {tick: 3504, do: shoot, x: 10290, y: 14027}
  - {tick: 3538, do: shoot, x: 17853, y: 13223}
  - {tick: 3551, do: shoot, x: 17788, y: 12965}
  - {tick: 3587, do: shoot, x: 17277, y: 12854}
  - {tick: 3615, do: shoot, x: 18012, y: 13874}
  - {tick: 3639, do: shoot, x: 21235, y: 13709}
  - {tick: 3652, do: shoot, x: 21258, y: 13582}
  - {tick: 3770, do: shoot, x: 10728, y: 3497}
  - {tick: 3800, do: shoot, x: 10183, y: 5473}
  - {tick: 3828, do: shoot, x: 12062, y: 3942}
  - {tick: 3859, do: shoot, x: 13108, y: 4940}
  - {tick: 3875, do: shoot, x: 13809, y: 8532}
  - {tick: 3894, do: shoot, x: 16105, y: 11319}
  - {tick: 3918, do: shoot, x: 16522, y: 10110}
  - {tick: 3937, do: shoot, x: 19459, y: 10529}
  - {tick: 3959, do: shoot, x: 22629, y: 10854}
  - {tick: 4223, do: shoot, x: 8888, y: 4653}
  - {tick: 4249, do: shoot, x: 9502, y: 2775}
  - {tick: 4276, do: shoot, x: 14974, y: 4406}
  - {tick: 4318, do: shoot, x: 16478, y: 9333}
  - {tick: 4344, do: shoot, x: 16429, y: 11052}
  - {tick: 4373, do: shoot, x: 16450, y: 8877}
  - {tick: 4399, do: shoot, x: 16203, y: 10572}
  - {tick: 4415, do: shoot, x: 19137, y: 10494}
  - {tick: 4437, do: shoot, x: 18873, y: 13261}
  - {tick: 4470, do: shoot, x: 18933, y: 13253}
  - {tick: 4512, do: shoot, x: 18778, y: 14183}
  - {tick: 4536, do: shoot, x: 20789, y: 14003}
  - {tick: 4567, do: shoot, x: 18985, y: 14737}
  - {tick: 4602, do: shoot, x: 19905, y: 14251}
  - {tick: 4615, do: shoot, x: 20289, y: 13795}
  - {tick: 4641, do: shoot, x: 16700, y: 13090}
  - {tick: 4675, do: shoot, x: 15894, y: 13580}
  - {tick: 4719, do: shoot, x: 15652, y: 14514}
  - {tick: 4748, do: shoot, x: 16009, y: 11219}
  - {tick: 4781, do: shoot, x: 15370, y: 3063}
checksums:
  - {tick: 60, hash: "3f356fdeeb5a0c2b"}
  - {tick: 120, hash: "e00a40e1edd699b2"}
  - {tick: 180, hash: "8a8481e73085fa9b"}
  - {tick: 240, hash: "88db00ae060705bc"}
  - {tick: 300, hash: "e17b1d931a7138b3"}
  - {tick: 360, hash: "1a27a18bedb260ee"}
  - {tick: 420, hash: "ac0396bef3f9b1cc"}
  - {tick: 480, hash: "a195e2ee24301bd7"}
  - {tick: 540, hash: "864530c56567e570"}
  - {tick: 600, hash: "936dff060920400d"}
  - {tick: 660, hash: "9618fcf3ece6dcd5"}
  - {tick: 720, hash: "609188afac8f5c4a"}
  - {tick: 780, hash: "ef469e7a91b81508"}
  - {tick: 840, hash: "d7354f06017e1cb0"}
  - {tick: 900, hash: "0e07b17a7031bb2a"}
  - {tick: 960, hash: "b9cf4617fcab944d"}
  - {tick: 1020, hash: "686ad3c6fb661e00"}
  - {tick: 1080, hash: "e9473345b8a4e9a2"}
  - {tick: 1140, hash: "5f1b737c04d4fb7e"}
  - {tick: 1200, hash: "0e66553f99ed5d0f"}
  - {tick: 1260, hash: "77431e3d5b9b70e6"}
  - {tick: 1320, hash: "c187a159fe1e9cc0"}
  - {tick: 1380, hash: "8d0b3922b08258b6"}
  - {tick: 1440, hash: "a69ace781fe7ccde"}
  - {tick: 1500, hash: "43e570f206218afd"}
  - {tick: 1560, hash: "20091c827c902ace"}
  - {tick: 1620, hash: "44a792f11637a46a"}
  - {tick: 1680, hash: "86aca02732c5187c"}
  - {tick: 1740, hash: "e21f958a3bcb48c7"}
  - {tick: 1800, hash: "59a1e5437d7fa141"}
  - {tick: 1860, hash: "cc2def9ef1c46b55"}
  - {tick: 1920, hash: "140524ffedc5aaba"}
  - {tick: 1980, hash: "1ff56e892f3ac4be"}
  - {tick: 2040, hash: "ffb67ec68f34ed8c"}
  - {tick: 2100, hash: "27c8104305f596f8"}
  - {tick: 2160, hash: "bf019a0bd0d88c9d"}
  - {tick: 2220, hash: "34c4611383398af2"}
  - {tick: 2280, hash: "5c78d5ee45bf231b"}
  - {tick: 2340, hash: "c936e80123175a80"}
  - {tick: 2400, hash: "32a5e06e004225e8"}
  - {tick: 2460, hash: "d440a8b997ece900"}
  - {tick: 2520, hash: "a22f680bb681412a"}
  - {tick: 2580, hash: "cc195871d7d629c5"}
  - {tick: 2640, hash: "dbdb2a92f5b4721f"}
  - {tick: 2700, hash: "f3a9d3ca6df077f8"}
  - {tick: 2760, hash: "14a24f33ca8f44c1"}
  - {tick: 2820, hash: "dfd3651b9376c532"}
  - {tick: 2880, hash: "94118e94f2ebe7d9"}
  - {tick: 2940, hash: "2e2f21e8907041a4"}
  - {tick: 3000, hash: "1b285145f1c0ce93"}
  - {tick: 3060, hash: "200651ec1f791ef5"}
  - {tick: 3120, hash: "b906702a0d7dba7c"}
  - {tick: 3180, hash: "e0e8f057c78787c2"}
  - {tick: 3240, hash: "6eceba889b7c8603"}
  - {tick: 3300, hash: "3aadc16f50307c50"}
  - {tick: 3360, hash: "d298a3e6b0261f74"}
  - {tick: 3420, hash: "f988dfc7b67177d5"}
  - {tick: 3480, hash: "1cba89d246f81b71"}
  - {tick: 3540, hash: "6a9a504ed617308b"}
  - {tick: 3600, hash: "35f29c392d460c8a"}
  - {tick: 3660, hash: "23121d909f2ed16e"}
  - {tick: 3720, hash: "5bb96c2f1d7f4be2"}
  - {tick: 3780, hash: "d004048aaac3f2d8"}
  - {tick: 3840, hash: "1f6696d7006348f7"}
  - {tick: 3900, hash: "d4d7d48eb74e9979"}
  - {tick: 3960, hash: "3c2fe5b093eab339"}
  - {tick: 4020, hash: "3c7c6ed02899c0c4"}
  - {tick: 4080, hash: "52c1a6044a0d40fb"}
  - {tick: 4140, hash: "e1c5c35a202b7224"}
  - {tick: 4200, hash: "eab9f7841bb5af22"}
  - {tick: 4260, hash: "d16cc3c1e05cd4f6"}
  - {tick: 4320, hash: "0f6834d3d5075446"}
  - {tick: 4380, hash: "c223dc18f444d21e"}
  - {tick: 4440, hash: "7fe723ab4327bfce"}
  - {tick: 4500, hash: "5718aa8fa608c702"}
  - {tick: 4560, hash: "09776ae5636f03b7"}
  - {tick: 4620, hash: "bfe5bed4e269ba7e"}
  - {tick: 4680, hash: "e28e5b4720b709ff"}
  - {tick: 4740, hash: "8bb520a5f826dab8"}
  - {tick: 4800, hash: "2f9f210e6b87e233"}
result: {ticks: 4804, outcome: failed, round: 3, score: 1750, hash: "ed38d08200ea9000"}
