# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 1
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
  - {tick: 248, do: shoot, x: 6870, y: 5200}
  - {tick: 269, do: shoot, x: 6347, y: 6182}
  - {tick: 302, do: shoot, x: 8479, y: 5371}
  - {tick: 325, do: shoot, x: 8610, y: 5027}
  - {tick: 346, do: shoot, x: 10403, y: 6569}
  - {tick: 380, do: shoot, x: 14648, y: 5281}
  - {tick: 410, do: shoot, x: 9710, y: 8795}
  - {tick: 437, do: shoot, x: 11440, y: 10347}
  - {tick: 451, do: shoot, x: 14624, y: 10708}
  - {tick: 466, do: shoot, x: 17436, y: 9945}
  - {tick: 484, do: shoot, x: 20630, y: 11601}
  - {tick: 519, do: shoot, x: 7849, y: 9790}
  - {tick: 540, do: shoot, x: 7962, y: 10461}
  - {tick: 629, do: shoot, x: 5686, y: 6199}
  - {tick: 652, do: shoot, x: 5209, y: 6390}
  - {tick: 673, do: shoot, x: 5298, y: 5563}
  - {tick: 703, do: shoot, x: 6934, y: 5011}
  - {tick: 718, do: shoot, x: 5297, y: 6293}
  - {tick: 753, do: shoot, x: 11831, y: 4485}
  - {tick: 767, do: shoot, x: 16152, y: 6503}
  - {tick: 793, do: shoot, x: 11145, y: 10723}
  - {tick: 819, do: shoot, x: 17455, y: 11468}
  - {tick: 919, do: shoot, x: 5863, y: 5345}
  - {tick: 938, do: shoot, x: 5871, y: 3470}
  - {tick: 970, do: shoot, x: 9004, y: 4859}
  - {tick: 996, do: shoot, x: 11918, y: 5133}
  - {tick: 1009, do: shoot, x: 12295, y: 4214}
  - {tick: 1022, do: shoot, x: 12139, y: 3936}
  - {tick: 1049, do: shoot, x: 14366, y: 7033}
  - {tick: 1101, do: shoot, x: 9378, y: 9931}
  - {tick: 1122, do: shoot, x: 9676, y: 10236}
  - {tick: 1154, do: shoot, x: 20478, y: 8112}
  - {tick: 1176, do: shoot, x: 20184, y: 4406}
  - {tick: 1197, do: shoot, x: 22023, y: 1259}
  - {tick: 1302, do: shoot, x: 9217, y: 3744}
  - {tick: 1328, do: shoot, x: 15448, y: 7009}
  - {tick: 1350, do: shoot, x: 19801, y: 8413}
  - {tick: 1372, do: shoot, x: 17412, y: 7357}
  - {tick: 1393, do: shoot, x: 21781, y: 10630}
  - {tick: 1414, do: shoot, x: 19178, y: 10223}
  - {tick: 1432, do: shoot, x: 16254, y: 9437}
  - {tick: 1455, do: shoot, x: 15323, y: 9661}
  - {tick: 1476, do: shoot, x: 16137, y: 11251}
  - {tick: 1501, do: shoot, x: 16082, y: 9966}
  - {tick: 1517, do: shoot, x: 12435, y: 10858}
  - {tick: 1533, do: shoot, x: 10016, y: 10545}
  - {tick: 1553, do: shoot, x: 6160, y: 11393}
  - {tick: 1574, do: shoot, x: 6330, y: 10909}
  - {tick: 1825, do: shoot, x: 25220, y: 16990}
  - {tick: 1848, do: shoot, x: 24374, y: 16740}
  - {tick: 1875, do: shoot, x: 22286, y: 14973}
  - {tick: 1903, do: shoot, x: 21424, y: 14599}
  - {tick: 1916, do: shoot, x: 21402, y: 14385}
  - {tick: 1943, do: shoot, x: 21815, y: 13622}
  - {tick: 1956, do: shoot, x: 21085, y: 13018}
  - {tick: 1991, do: shoot, x: 21287, y: 13283}
  - {tick: 2008, do: shoot, x: 17465, y: 13151}
  - {tick: 2030, do: shoot, x: 17346, y: 14416}
  - {tick: 2052, do: shoot, x: 17251, y: 14709}
  - {tick: 2075, do: shoot, x: 17906, y: 13629}
  - {tick: 2094, do: shoot, x: 13936, y: 13563}
  - {tick: 2107, do: shoot, x: 14358, y: 13193}
  - {tick: 2130, do: shoot, x: 14228, y: 15008}
  - {tick: 2155, do: shoot, x: 13422, y: 5800}
  - {tick: 2278, do: shoot, x: 6176, y: 5036}
  - {tick: 2299, do: shoot, x: 5596, y: 7030}
  - {tick: 2324, do: shoot, x: 6217, y: 5128}
  - {tick: 2340, do: shoot, x: 5191, y: 5757}
  - {tick: 2353, do: shoot, x: 6196, y: 5416}
  - {tick: 2370, do: shoot, x: 6843, y: 4898}
  - {tick: 2406, do: shoot, x: 21032, y: 10697}
  - {tick: 2499, do: shoot, x: 26331, y: 16510}
  - {tick: 2512, do: shoot, x: 24552, y: 15798}
  - {tick: 2530, do: shoot, x: 25917, y: 15733}
  - {tick: 2543, do: shoot, x: 23199, y: 15566}
  - {tick: 2565, do: shoot, x: 25068, y: 15290}
  - {tick: 2588, do: shoot, x: 22192, y: 15068}
  - {tick: 2601, do: shoot, x: 20223, y: 15039}
  - {tick: 2636, do: shoot, x: 19773, y: 14018}
  - {tick: 2738, do: shoot, x: 7473, y: 4187}
  - {tick: 2760, do: shoot, x: 12649, y: 5392}
  - {tick: 2782, do: shoot, x: 16524, y: 7219}
  - {tick: 2804, do: shoot, x: 18519, y: 9536}
  - {tick: 2838, do: shoot, x: 19047, y: 11473}
  - {tick: 2866, do: shoot, x: 19336, y: 9870}
  - {tick: 2887, do: shoot, x: 20205, y: 10601}
  - {tick: 2900, do: shoot, x: 22550, y: 10605}
  - {tick: 2924, do: shoot, x: 15764, y: 10000}
  - {tick: 2940, do: shoot, x: 13027, y: 10636}
  - {tick: 2959, do: shoot, x: 10296, y: 11068}
  - {tick: 2982, do: shoot, x: 9185, y: 10518}
  - {tick: 3086, do: shoot, x: 24506, y: 15411}
  - {tick: 3099, do: shoot, x: 20497, y: 15306}
  - {tick: 3121, do: shoot, x: 22835, y: 15954}
  - {tick: 3144, do: shoot, x: 18632, y: 13056}
  - {tick: 3166, do: shoot, x: 15171, y: 13502}
  - {tick: 3179, do: shoot, x: 14881, y: 13732}
  - {tick: 3198, do: shoot, x: 18517, y: 14136}
  - {tick: 3226, do: shoot, x: 18139, y: 13454}
  - {tick: 3239, do: shoot, x: 17906, y: 14235}
  - {tick: 3258, do: shoot, x: 20973, y: 12618}
  - {tick: 3279, do: shoot, x: 21481, y: 13604}
  - {tick: 3292, do: shoot, x: 21314, y: 13926}
  - {tick: 3395, do: shoot, x: 9137, y: 2778}
  - {tick: 3416, do: shoot, x: 13100, y: 5401}
  - {tick: 3437, do: shoot, x: 11791, y: 5186}
  - {tick: 3456, do: shoot, x: 11857, y: 4174}
  - {tick: 3484, do: shoot, x: 12260, y: 3723}
  - {tick: 3510, do: shoot, x: 12482, y: 4496}
  - {tick: 3523, do: shoot, x: 15941, y: 7790}
  - {tick: 3553, do: shoot, x: 11522, y: 6616}
  - {tick: 3576, do: shoot, x: 7601, y: 11690}
  - {tick: 3599, do: shoot, x: 6421, y: 10936}
  - {tick: 3623, do: shoot, x: 11836, y: 10587}
  - {tick: 3643, do: shoot, x: 16570, y: 10816}
  - {tick: 3664, do: shoot, x: 15256, y: 10658}
  - {tick: 3685, do: shoot, x: 19237, y: 10463}
  - {tick: 3936, do: shoot, x: 5779, y: 5701}
  - {tick: 3955, do: shoot, x: 6274, y: 5728}
  - {tick: 3975, do: shoot, x: 5367, y: 6395}
  - {tick: 3990, do: shoot, x: 5331, y: 4585}
  - {tick: 4037, do: shoot, x: 12270, y: 4906}
  - {tick: 4051, do: shoot, x: 15365, y: 6867}
  - {tick: 4076, do: shoot, x: 12473, y: 11030}
  - {tick: 4112, do: shoot, x: 19400, y: 14230}
  - {tick: 4134, do: shoot, x: 14559, y: 13512}
  - {tick: 4166, do: shoot, x: 15047, y: 13769}
  - {tick: 4179, do: shoot, x: 14583, y: 13762}
  - {tick: 4197, do: shoot, x: 10661, y: 13763}
  - {tick: 4210, do: shoot, x: 11211, y: 14144}
  - {tick: 4231, do: shoot, x: 11122, y: 13656}
  - {tick: 4256, do: shoot, x: 17091, y: 13410}
  - {tick: 4269, do: shoot, x: 17789, y: 13358}
  - {tick: 4289, do: shoot, x: 20546, y: 13287}
  - {tick: 4310, do: shoot, x: 21610, y: 13276}
  - {tick: 4323, do: shoot, x: 21587, y: 14176}
  - {tick: 4427, do: shoot, x: 8626, y: 5039}
  - {tick: 4448, do: shoot, x: 7243, y: 5459}
  - {tick: 4470, do: shoot, x: 8665, y: 5143}
  - {tick: 4496, do: shoot, x: 13052, y: 4661}
  - {tick: 4513, do: shoot, x: 12260, y: 6146}
  - {tick: 4536, do: shoot, x: 16498, y: 6080}
  - {tick: 4557, do: shoot, x: 15646, y: 7763}
  - {tick: 4570, do: shoot, x: 12965, y: 8336}
  - {tick: 4620, do: shoot, x: 16883, y: 12158}
  - {tick: 4646, do: shoot, x: 15553, y: 10240}
  - {tick: 4661, do: shoot, x: 14354, y: 14181}
  - {tick: 4674, do: shoot, x: 13667, y: 12521}
  - {tick: 4696, do: shoot, x: 14272, y: 12988}
  - {tick: 4721, do: shoot, x: 13637, y: 14208}
  - {tick: 4743, do: shoot, x: 13426, y: 13642}
  - {tick: 4756, do: shoot, x: 10078, y: 14022}
  - {tick: 4769, do: shoot, x: 10980, y: 14094}
  - {tick: 4786, do: shoot, x: 9306, y: 9884}
  - {tick: 4807, do: shoot, x: 8539, y: 10760}
  - {tick: 4828, do: shoot, x: 9221, y: 12084}
  - {tick: 4849, do: shoot, x: 10411, y: 9861}
  - {tick: 4873, do: shoot, x: 9077, y: 7789}
  - {tick: 4895, do: shoot, x: 8245, y: 4438}
  - {tick: 4918, do: shoot, x: 10395, y: 545}
  - {tick: 4943, do: shoot, x: 3835, y: 0}
  - {tick: 5044, do: shoot, x: 17497, y: 9663}
  - {tick: 5072, do: shoot, x: 19540, y: 4819}
  - {tick: 5198, do: shoot, x: 6977, y: 5098}
  - {tick: 5218, do: shoot, x: 7208, y: 4836}
  - {tick: 5239, do: shoot, x: 9595, y: 4105}
  - {tick: 5260, do: shoot, x: 10006, y: 3355}
  - {tick: 5286, do: shoot, x: 12345, y: 4790}
  - {tick: 5299, do: shoot, x: 14607, y: 5086}
  - {tick: 5326, do: shoot, x: 13755, y: 7481}
  - {tick: 5347, do: shoot, x: 10863, y: 10204}
  - {tick: 5370, do: shoot, x: 9706, y: 10726}
  - {tick: 5391, do: shoot, x: 15455, y: 11010}
  - {tick: 5414, do: shoot, x: 16239, y: 10608}
  - {tick: 5443, do: shoot, x: 15915, y: 9995}
  - {tick: 5464, do: shoot, x: 16085, y: 10117}
  - {tick: 5479, do: shoot, x: 17780, y: 11602}
  - {tick: 5501, do: shoot, x: 17960, y: 14552}
  - {tick: 5522, do: shoot, x: 17847, y: 13360}
  - {tick: 5535, do: shoot, x: 18354, y: 13391}
  - {tick: 5550, do: shoot, x: 21116, y: 13084}
checksums:
  - {tick: 60, hash: "aef72d04ea9baf7a"}
  - {tick: 120, hash: "d8dee3b6ede617db"}
  - {tick: 180, hash: "6addca5b2d2b8d99"}
  - {tick: 240, hash: "2eb9638660d49da9"}
  - {tick: 300, hash: "72547301eaf18000"}
  - {tick: 360, hash: "8e332e2ccde7283b"}
  - {tick: 420, hash: "dbe0a945443e06a5"}
  - {tick: 480, hash: "fafae6764a46e532"}
  - {tick: 540, hash: "f047f000852b0ef1"}
  - {tick: 600, hash: "daf281c6d00bcb28"}
  - {tick: 660, hash: "e7aa4cd542aed326"}
  - {tick: 720, hash: "14c564ca8a0a3ac3"}
  - {tick: 780, hash: "4738dce16c7f8923"}
  - {tick: 840, hash: "1c3a6ed7ea3508d3"}
  - {tick: 900, hash: "ed0cb9d9236fb9a8"}
  - {tick: 960, hash: "4b182d6f1b674506"}
  - {tick: 1020, hash: "8d42bd2f67417bd9"}
  - {tick: 1080, hash: "e7526a2f703a38d2"}
  - {tick: 1140, hash: "deaa34eeabd37352"}
  - {tick: 1200, hash: "432386d944f3906e"}
  - {tick: 1260, hash: "f93e86feca92826d"}
  - {tick: 1320, hash: "a2e5f665040e2cea"}
  - {tick: 1380, hash: "d0aa76f6609c2c97"}
  - {tick: 1440, hash: "47251ad8b5903cce"}
  - {tick: 1500, hash: "8f7342a9c3b26ff1"}
  - {tick: 1560, hash: "cad8fb35c6c1a8e3"}
  - {tick: 1620, hash: "345ff55bf5f29f6b"}
  - {tick: 1680, hash: "0922ecbb4a2fe370"}
  - {tick: 1740, hash: "b03f0b343b72873b"}
  - {tick: 1800, hash: "ff31675a895ef04b"}
  - {tick: 1860, hash: "f8a34b0d7fad194e"}
  - {tick: 1920, hash: "453685bc1cb43115"}
  - {tick: 1980, hash: "8e65b90d87527699"}
  - {tick: 2040, hash: "5a9cf44b0ed7dd40"}
  - {tick: 2100, hash: "ec2731c212cb722e"}
  - {tick: 2160, hash: "594ad2cc2d22fb87"}
  - {tick: 2220, hash: "e34744802da1dbea"}
  - {tick: 2280, hash: "6a43027ac228498a"}
  - {tick: 2340, hash: "30c65799bdef6bfc"}
  - {tick: 2400, hash: "ce3d74e5b2bd375d"}
  - {tick: 2460, hash: "2a204f32c4808c0e"}
  - {tick: 2520, hash: "2ecca6ea70b1253b"}
  - {tick: 2580, hash: "883025f723cd9a19"}
  - {tick: 2640, hash: "d5559cc335489423"}
  - {tick: 2700, hash: "624fc62716c88a89"}
  - {tick: 2760, hash: "6356942a033880a4"}
  - {tick: 2820, hash: "33e056348178dee3"}
  - {tick: 2880, hash: "ba5fd45942a21689"}
  - {tick: 2940, hash: "27dea07fbd981a35"}
  - {tick: 3000, hash: "4d347cc1c3dc1e55"}
  - {tick: 3060, hash: "79b211367f51dce3"}
  - {tick: 3120, hash: "4d2e0342ce9f1773"}
  - {tick: 3180, hash: "b2136ccd057cf83e"}
  - {tick: 3240, hash: "4d698e8941cce9a1"}
  - {tick: 3300, hash: "4dd55d16b1ab3536"}
  - {tick: 3360, hash: "1405320d340276ce"}
  - {tick: 3420, hash: "385fc0e5c929b5b0"}
  - {tick: 3480, hash: "b0724a6bbd04e252"}
  - {tick: 3540, hash: "530ff6b42a55fa32"}
  - {tick: 3600, hash: "1d56026d4fc359b9"}
  - {tick: 3660, hash: "d80bcb65fb0ca655"}
  - {tick: 3720, hash: "2c70a812cb87967a"}
  - {tick: 3780, hash: "a5039cb394b9fa7d"}
  - {tick: 3840, hash: "974e639db7f55914"}
  - {tick: 3900, hash: "0fa5f9ab99df81fb"}
  - {tick: 3960, hash: "a54d78c87fda7ad2"}
  - {tick: 4020, hash: "4ddecdd17a55bf9f"}
  - {tick: 4080, hash: "ac9143ffb5060303"}
  - {tick: 4140, hash: "ff8c896f0606f46a"}
  - {tick: 4200, hash: "340ee3c0d6757414"}
  - {tick: 4260, hash: "d98d2d45c2a5f663"}
  - {tick: 4320, hash: "aabb6813193430f0"}
  - {tick: 4380, hash: "ea9fe7c156374ae9"}
  - {tick: 4440, hash: "fec36caeb2ca1f36"}
  - {tick: 4500, hash: "d566024ca196d5a2"}
  - {tick: 4560, hash: "54a86eea2a9040b0"}
  - {tick: 4620, hash: "cff2460de15aa50a"}
  - {tick: 4680, hash: "743b9d3340d9acb5"}
  - {tick: 4740, hash: "647960aa0c92b908"}
  - {tick: 4800, hash: "02c82d44879bae5f"}
  - {tick: 4860, hash: "f24eaaea8f0474cb"}
  - {tick: 4920, hash: "b2d5fd5f0168997f"}
  - {tick: 4980, hash: "5f5b5cd3f0e6eabc"}
  - {tick: 5040, hash: "77132e747b381263"}
  - {tick: 5100, hash: "3d24e4c2e105629f"}
  - {tick: 5160, hash: "9279af625855dc1b"}
  - {tick: 5220, hash: "99ec4f76e5c8dd26"}
  - {tick: 5280, hash: "d412def2d51dadd3"}
  - {tick: 5340, hash: "46895fc2ec7e09e8"}
  - {tick: 5400, hash: "791fdaf5899b9175"}
  - {tick: 5460, hash: "cae8b1f3ff81cebb"}
  - {tick: 5520, hash: "ed6f68670851ef29"}
result: {ticks: 5566, outcome: failed, round: 3, score: 2270, hash: "bb6f95c53762c6e3"}
