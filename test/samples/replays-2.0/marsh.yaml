# A game of Hit UFO. Watch it with: hit-ufo replay FILE
format: 2
version: "2.0.0"
simulation: 2
seed: 1
preset:
  format: 1
  name: {en: "Marsh", zh: "沼泽猎鸭"}
  description: {en: "Ducks dart out of the reeds. Three shells a flush, and spare the white egret.", zh: "野鸭从芦苇丛中窜出。每波只有三发子弹，别伤到白鹭。"}
  world: {height: 18, gravity: 0, motion: physics}
  disks:
    mallard:
      color: "#4fe08f"
      image: "mallard.svg"
      shape: saucer
      size: 2.8
      speed: 1
      gravity: 1
      points: 50
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      flight:
        - do: repeat
          steps:
            - {do: move, x: [0.1, 0.9], y: [0.35, 0.8], speed: [7, 10], ease: linear}
      rules:
        - when: start
          steps:
            - {do: wait, seconds: 4.5}
            - {do: become, disk: "mallard-fleeing"}
        - when: empty
          steps:
            - {do: become, disk: "mallard-fleeing"}
    "mallard-fleeing":
      color: "#4fe08f"
      image: "mallard.svg"
      shape: saucer
      size: 2.8
      speed: 1
      gravity: 1
      points: 50
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      flight:
        - {do: steer, angle: [70, 110], speed: 16, seconds: 0.4}
    teal:
      color: "#e08a55"
      image: "teal.svg"
      shape: saucer
      size: 2.2
      speed: 1
      gravity: 1
      points: 100
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      flight:
        - do: repeat
          steps:
            - {do: move, x: [0.1, 0.9], y: [0.35, 0.8], speed: [10, 13], ease: smooth}
            - {do: move, seconds: [0.1, 0.3], ease: linear}
      rules:
        - when: start
          steps:
            - {do: wait, seconds: 4}
            - {do: become, disk: "teal-fleeing"}
        - when: empty
          steps:
            - {do: become, disk: "teal-fleeing"}
    "teal-fleeing":
      color: "#e08a55"
      image: "teal.svg"
      shape: saucer
      size: 2.2
      speed: 1
      gravity: 1
      points: 100
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 15
      friendly: false
      armour: 0
      burst: 0
      flight:
        - {do: steer, angle: [70, 110], speed: 16, seconds: 0.4}
    egret:
      color: "#ffffff"
      image: "egret.svg"
      shape: saucer
      size: 3.4
      speed: 1
      gravity: 1
      points: 200
      bounce: 0.6
      tilt: 0
      spin: 0
      lifetime: 6
      friendly: true
      armour: 0
      burst: 0
      flight:
        - {do: move, x: [0.3, 0.7], y: [0.5, 0.6], seconds: 2, ease: out}
        - {do: steer, angle: [60, 120], speed: 9, seconds: 1}
  launchers:
    reeds: {x: [0.15, 0.85], y: 0, angle: 90, speed: 1, weight: 1}
  obstacles: {}
  rounds:
    - title: {en: "First light", zh: "拂晓"}
      hint: {en: "It flees when your shells are spent.", zh: "子弹打光，野鸭就会飞走。"}
      intro: 2
      trials: 8
      count: 1
      speed: 5
      disks: [mallard]
      lead: []
      launchers: [reeds]
      obstacles: []
      delay: 0.9
      interval: 0
      stagger: 0.3
      notice: 0
      wind: 0
      shells: 3
      reload: 0
      quota: 5
    - title: {en: "Pairs", zh: "成双"}
      hint: ""
      intro: 2
      trials: 7
      count: 2
      speed: 5
      disks: [mallard]
      lead: []
      launchers: [reeds]
      obstacles: []
      delay: 0.9
      interval: 0
      stagger: 0.3
      notice: 0
      wind: 0
      shells: 3
      reload: 0
      quota: 8
    - title: {en: "Teal", zh: "绿翅鸭"}
      hint: ""
      intro: 2
      trials: 8
      count: 1
      speed: 5
      disks: [teal]
      lead: []
      launchers: [reeds]
      obstacles: []
      delay: 0.9
      interval: 0
      stagger: 0.3
      notice: 0
      wind: 0
      shells: 3
      reload: 0
      quota: 5
    - title: {en: "The egret", zh: "白鹭"}
      hint: {en: "The white bird is protected.", zh: "白色的鸟是保护动物。"}
      intro: 2
      trials: 7
      count: 3
      speed: 5
      disks: [mallard, teal]
      lead: [egret]
      launchers: [reeds]
      obstacles: []
      delay: 0.9
      interval: 0
      stagger: 0.3
      notice: 0
      wind: 0
      shells: 3
      reload: 0
      quota: 9
    - title: {en: "Last light", zh: "日暮"}
      hint: ""
      intro: 2
      trials: 8
      count: 2
      speed: 5
      disks: [teal]
      lead: []
      launchers: [reeds]
      obstacles: []
      delay: 0.9
      interval: 0
      stagger: 0.3
      notice: 0
      wind: 0
      shells: 3
      reload: 0
      quota: 11
  grace: 0
  repeat: {times: 0, from: 1, faster: 0, more: 0}
  scoring:
    size: {under: 0, points: 0}
    speed: {over: 0, points: 0}
    streak: {every: 4, max: 3}
    double: 0
    chain: 0
    perfect: 500
  cards: {}
  deck:
    start: []
    hand: 5
    energy: 3
    draft: 0
    offers: []
  pool: {prefill: 16, capacity: 10000, expiry: 30, interval: 5}
  pictures:
    "mallard.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTEwIiBjeT0iLTUwIiByPSI0NSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjNGZlMDhmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjMTE3NDRhIi8+PC9yYWRpYWxHcmFkaWVudD4KPGxpbmVhckdyYWRpZW50IGlkPSJ3IiBncmFkaWVudFVuaXRzPSJ1c2VyU3BhY2VPblVzZSIgeDE9IjAiIHkxPSItMzAiIHgyPSIwIiB5Mj0iMzAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2M5YWQ4ZCIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iIzZkNGMzYSIvPjwvbGluZWFyR3JhZGllbnQ+CjxyYWRpYWxHcmFkaWVudCBpZD0iYyIgZ3JhZGllbnRVbml0cz0idXNlclNwYWNlT25Vc2UiIGN4PSItOCIgY3k9IjAiIHI9IjYyIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNiMDZhNDUiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM2ZDRjM2EiLz48L3JhZGlhbEdyYWRpZW50Pgo8L2RlZnM+CjxnIHRyYW5zZm9ybT0idHJhbnNsYXRlKDEwMCAxMDApIiBzdHJva2UtbGluZWpvaW49InJvdW5kIiBzdHJva2UtbGluZWNhcD0icm91bmQiPgo8cGF0aCBkPSJNMjIgLTEyIFE1MCAtMzggOTggLTEyIFE5NCAtMiA4NiAwIFE4NiA5IDc2IDEwIFE3MyAxOSA2MyAxOSBRNTggMjcgNDggMjUgUTM4IDMyIDI0IDI2IFoiIGZpbGw9InVybCgjdykiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxwYXRoIGQ9Ik0zNCA2IFE1NiAtNCA3NiAtMiBMNzIgOCBRNTQgOCAzNiAxNyBaIiBmaWxsPSIjNGY2YmZmIi8+CjxwYXRoIGQ9Ik0zNCA0IFE1NiAtNiA3NyAtNCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZmZmZmIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTEyIDM4IEwyNCA0OCBMOCA1MCBaIiBmaWxsPSIjZmY5YTNjIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNMjIgLTEyIFE1MCAtMzggOTggLTEyIFE5NCAtMiA4NiAwIFE4NiA5IDc2IDEwIFE3MyAxOSA2MyAxOSBRNTggMjcgNDggMjUgUTM4IDMyIDI0IDI2IFoiIGZpbGw9InVybCgjdykiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+PHBhdGggZD0iTTM0IDYgUTU2IC00IDc2IC0yIEw3MiA4IFE1NCA4IDM2IDE3IFoiIGZpbGw9IiM0ZjZiZmYiLz48cGF0aCBkPSJNMzQgNCBRNTYgLTYgNzcgLTQiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLXdpZHRoPSIzIi8+PHBhdGggZD0iTTEyIDM4IEwyNCA0OCBMOCA1MCBaIiBmaWxsPSIjZmY5YTNjIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPjwvZz4KPGVsbGlwc2UgY3g9IjAiIGN5PSIxMCIgcng9IjM0IiByeT0iMzQiIGZpbGw9InVybCgjYykiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iLTE0IiByeD0iMjMiIHJ5PSI5IiBmaWxsPSIjZmZmZmZmIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8Y2lyY2xlIGN4PSIwIiBjeT0iLTQwIiByPSIyNyIgZmlsbD0idXJsKCNoKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGNpcmNsZSBjeD0iMTIiIGN5PSItNDYiIHI9IjYuNSIgZmlsbD0iI2ZmZmZmZiIvPjxjaXJjbGUgY3g9IjExIiBjeT0iLTQ1IiByPSIzLjYiIGZpbGw9IiMxOTE2MzMiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PGNpcmNsZSBjeD0iMTIiIGN5PSItNDYiIHI9IjYuNSIgZmlsbD0iI2ZmZmZmZiIvPjxjaXJjbGUgY3g9IjExIiBjeT0iLTQ1IiByPSIzLjYiIGZpbGw9IiMxOTE2MzMiLz48L2c+CjxwYXRoIGQ9Ik0tOCAtMzggUTAgLTQzIDggLTM4IEwxNiAtMjUgUTAgLTE2IC0xNiAtMjUgWiIgZmlsbD0iI2ZmZDI0ZCIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPC9nPgo8L3N2Zz4K"}
    "teal.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8cmFkaWFsR3JhZGllbnQgaWQ9ImgiIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiBjeD0iLTEwIiBjeT0iLTUwIiByPSI0NSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZTA4YTU1Ii8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjOGMzYTIyIi8+PC9yYWRpYWxHcmFkaWVudD4KPGxpbmVhckdyYWRpZW50IGlkPSJ3IiBncmFkaWVudFVuaXRzPSJ1c2VyU3BhY2VPblVzZSIgeDE9IjAiIHkxPSItMzAiIHgyPSIwIiB5Mj0iMzAiPjxzdG9wIG9mZnNldD0iMCIgc3RvcC1jb2xvcj0iI2UzZTZlZSIvPjxzdG9wIG9mZnNldD0iMSIgc3RvcC1jb2xvcj0iIzc3ODA5YSIvPjwvbGluZWFyR3JhZGllbnQ+CjxyYWRpYWxHcmFkaWVudCBpZD0iYyIgZ3JhZGllbnRVbml0cz0idXNlclNwYWNlT25Vc2UiIGN4PSItOCIgY3k9IjAiIHI9IjYyIj48c3RvcCBvZmZzZXQ9IjAiIHN0b3AtY29sb3I9IiNmNGUzYzEiLz48c3RvcCBvZmZzZXQ9IjEiIHN0b3AtY29sb3I9IiM3NzgwOWEiLz48L3JhZGlhbEdyYWRpZW50Pgo8L2RlZnM+CjxnIHRyYW5zZm9ybT0idHJhbnNsYXRlKDEwMCAxMDApIiBzdHJva2UtbGluZWpvaW49InJvdW5kIiBzdHJva2UtbGluZWNhcD0icm91bmQiPgo8cGF0aCBkPSJNMjIgLTEyIFE1MCAtMzggOTggLTEyIFE5NCAtMiA4NiAwIFE4NiA5IDc2IDEwIFE3MyAxOSA2MyAxOSBRNTggMjcgNDggMjUgUTM4IDMyIDI0IDI2IFoiIGZpbGw9InVybCgjdykiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxwYXRoIGQ9Ik0zNCA2IFE1NiAtNCA3NiAtMiBMNzIgOCBRNTQgOCAzNiAxNyBaIiBmaWxsPSIjMTljNzliIi8+CjxwYXRoIGQ9Ik0zNCA0IFE1NiAtNiA3NyAtNCIgZmlsbD0ibm9uZSIgc3Ryb2tlPSIjZmZmZmZmIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTEyIDM4IEwyNCA0OCBMOCA1MCBaIiBmaWxsPSIjZmY5YTNjIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8ZyB0cmFuc2Zvcm09InNjYWxlKC0xIDEpIj48cGF0aCBkPSJNMjIgLTEyIFE1MCAtMzggOTggLTEyIFE5NCAtMiA4NiAwIFE4NiA5IDc2IDEwIFE3MyAxOSA2MyAxOSBRNTggMjcgNDggMjUgUTM4IDMyIDI0IDI2IFoiIGZpbGw9InVybCgjdykiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+PHBhdGggZD0iTTM0IDYgUTU2IC00IDc2IC0yIEw3MiA4IFE1NCA4IDM2IDE3IFoiIGZpbGw9IiMxOWM3OWIiLz48cGF0aCBkPSJNMzQgNCBRNTYgLTYgNzcgLTQiIGZpbGw9Im5vbmUiIHN0cm9rZT0iI2ZmZmZmZiIgc3Ryb2tlLXdpZHRoPSIzIi8+PHBhdGggZD0iTTEyIDM4IEwyNCA0OCBMOCA1MCBaIiBmaWxsPSIjZmY5YTNjIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPjwvZz4KPGVsbGlwc2UgY3g9IjAiIGN5PSIxMCIgcng9IjM0IiByeT0iMzQiIGZpbGw9InVybCgjYykiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIzIi8+CjxlbGxpcHNlIGN4PSIwIiBjeT0iLTE0IiByeD0iMjMiIHJ5PSI5IiBmaWxsPSIjZmZmZmZmIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8Y2lyY2xlIGN4PSIwIiBjeT0iLTQwIiByPSIyNyIgZmlsbD0idXJsKCNoKSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTTUgLTUwIFExOCAtNTggMjUgLTM4IFExNCAtMzQgNSAtNDIgWiIgZmlsbD0iIzE5Yzc5YiIvPjxjaXJjbGUgY3g9IjEyIiBjeT0iLTQ2IiByPSI2LjUiIGZpbGw9IiNmZmZmZmYiLz48Y2lyY2xlIGN4PSIxMSIgY3k9Ii00NSIgcj0iMy42IiBmaWxsPSIjMTkxNjMzIi8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxwYXRoIGQ9Ik01IC01MCBRMTggLTU4IDI1IC0zOCBRMTQgLTM0IDUgLTQyIFoiIGZpbGw9IiMxOWM3OWIiLz48Y2lyY2xlIGN4PSIxMiIgY3k9Ii00NiIgcj0iNi41IiBmaWxsPSIjZmZmZmZmIi8+PGNpcmNsZSBjeD0iMTEiIGN5PSItNDUiIHI9IjMuNiIgZmlsbD0iIzE5MTYzMyIvPjwvZz4KPHBhdGggZD0iTS04IC0zOCBRMCAtNDMgOCAtMzggTDE2IC0yNSBRMCAtMTYgLTE2IC0yNSBaIiBmaWxsPSIjNTU1NjZiIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8L2c+Cjwvc3ZnPgo="}
    "egret.svg": {data: "PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHdpZHRoPSIyMDAiIGhlaWdodD0iMjAwIiB2aWV3Qm94PSIwIDAgMjAwIDIwMCI+CjxkZWZzPgo8bGluZWFyR3JhZGllbnQgaWQ9InciIGdyYWRpZW50VW5pdHM9InVzZXJTcGFjZU9uVXNlIiB4MT0iMCIgeTE9Ii0zMCIgeDI9IjAiIHkyPSIzNSI+PHN0b3Agb2Zmc2V0PSIwIiBzdG9wLWNvbG9yPSIjZmZmZmZmIi8+PHN0b3Agb2Zmc2V0PSIxIiBzdG9wLWNvbG9yPSIjYzVjZmU2Ii8+PC9saW5lYXJHcmFkaWVudD4KPC9kZWZzPgo8ZyB0cmFuc2Zvcm09InRyYW5zbGF0ZSgxMDAgMTAwKSIgc3Ryb2tlLWxpbmVqb2luPSJyb3VuZCIgc3Ryb2tlLWxpbmVjYXA9InJvdW5kIj4KPHBhdGggZD0iTTE0IC02IFE0NiAtNDAgOTggLTE0IFE5MiAtMiA4NCAwIFE4MyAxMCA3MyAxMCBRNjkgMjAgNTkgMTggUTUzIDI3IDQzIDIzIFEzMiAzMSAxNiAyNCBaIiBmaWxsPSJ1cmwoI3cpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPgo8cGF0aCBkPSJNNDAgLTggTDQ3IDEyIE01NiAtMTIgTDYyIDggTTcyIC0xNCBMNzYgMiIgc3Ryb2tlPSIjYTliNmQ2IiBzdHJva2Utd2lkdGg9IjIuNSIvPgo8cGF0aCBkPSJNNyAzNiBMOSA1OCIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjQiLz4KPGcgdHJhbnNmb3JtPSJzY2FsZSgtMSAxKSI+PHBhdGggZD0iTTE0IC02IFE0NiAtNDAgOTggLTE0IFE5MiAtMiA4NCAwIFE4MyAxMCA3MyAxMCBRNjkgMjAgNTkgMTggUTUzIDI3IDQzIDIzIFEzMiAzMSAxNiAyNCBaIiBmaWxsPSJ1cmwoI3cpIiBzdHJva2U9IiMxOTE2MzMiIHN0cm9rZS13aWR0aD0iMyIvPjxwYXRoIGQ9Ik00MCAtOCBMNDcgMTIgTTU2IC0xMiBMNjIgOCBNNzIgLTE0IEw3NiAyIiBzdHJva2U9IiNhOWI2ZDYiIHN0cm9rZS13aWR0aD0iMi41Ii8+PHBhdGggZD0iTTcgMzYgTDkgNTgiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSI0Ii8+PC9nPgo8ZWxsaXBzZSBjeD0iMCIgY3k9IjE0IiByeD0iMjMiIHJ5PSIyNyIgZmlsbD0idXJsKCN3KSIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPHBhdGggZD0iTS05IC00IFEtNCAtMjQgLTE0IC00NiBRLTE2IC02NiAwIC02NiBRMTYgLTY2IDE0IC00NiBRNCAtMjQgOSAtNCIgZmlsbD0iI2ZmZmZmZiIgc3Ryb2tlPSIjMTkxNjMzIiBzdHJva2Utd2lkdGg9IjMiLz4KPGNpcmNsZSBjeD0iNyIgY3k9Ii01MyIgcj0iMi44IiBmaWxsPSIjMTkxNjMzIi8+CjxnIHRyYW5zZm9ybT0ic2NhbGUoLTEgMSkiPjxjaXJjbGUgY3g9IjciIGN5PSItNTMiIHI9IjIuOCIgZmlsbD0iIzE5MTYzMyIvPjwvZz4KPHBhdGggZD0iTS01IC00OCBMNSAtNDggTDAgLTIwIFoiIGZpbGw9IiNmZmQyNGQiIHN0cm9rZT0iIzE5MTYzMyIgc3Ryb2tlLXdpZHRoPSIyIi8+CjxwYXRoIGQ9Ik0wIDI4IEMtMTIgMTkgLTEzIDggLTYgNyBRLTIgNyAwIDExIFEyIDcgNiA3IEMxMyA4IDEyIDE5IDAgMjggWiIgZmlsbD0iI2ZmNmY5MSIvPgo8L2c+Cjwvc3ZnPgo="}
start:
  round: 1
  score: 0
  drafted: []
commands:
  - {tick: 217, do: shoot, x: 10170, y: 3710}
  - {tick: 320, do: shoot, x: 25219, y: 6072}
  - {tick: 417, do: shoot, x: 18812, y: 4008}
  - {tick: 504, do: shoot, x: 15560, y: 2226}
  - {tick: 526, do: shoot, x: 13266, y: 5366}
  - {tick: 625, do: shoot, x: 17670, y: 4133}
  - {tick: 658, do: shoot, x: 13847, y: 4720}
  - {tick: 686, do: shoot, x: 11414, y: 7176}
  - {tick: 786, do: shoot, x: 14308, y: 1879}
  - {tick: 886, do: shoot, x: 18287, y: 2165}
  - {tick: 975, do: shoot, x: 14190, y: 3409}
  - {tick: 1198, do: shoot, x: 21526, y: 2963}
  - {tick: 1211, do: shoot, x: 23595, y: 2350}
  - {tick: 1310, do: shoot, x: 10002, y: 3780}
  - {tick: 1332, do: shoot, x: 15183, y: 6445}
  - {tick: 1431, do: shoot, x: 26524, y: 4497}
  - {tick: 1465, do: shoot, x: 15230, y: 4933}
  - {tick: 1566, do: shoot, x: 10253, y: 1586}
  - {tick: 1597, do: shoot, x: 13318, y: 4720}
  - {tick: 1616, do: shoot, x: 17342, y: 8420}
  - {tick: 1770, do: shoot, x: 20606, y: 4906}
  - {tick: 1796, do: shoot, x: 17153, y: 2096}
  - {tick: 1818, do: shoot, x: 18839, y: 4947}
  - {tick: 1908, do: shoot, x: 22541, y: 2800}
  - {tick: 1922, do: shoot, x: 21343, y: 2011}
  - {tick: 2004, do: shoot, x: 18717, y: 364}
  - {tick: 2043, do: shoot, x: 18502, y: 8161}
  - {tick: 2072, do: shoot, x: 13301, y: 3563}
  - {tick: 2366, do: shoot, x: 17075, y: 7055}
  - {tick: 2464, do: shoot, x: 14494, y: 5218}
  - {tick: 2493, do: shoot, x: 12406, y: 8873}
  - {tick: 2595, do: shoot, x: 10053, y: 4450}
  - {tick: 2632, do: shoot, x: 5258, y: 7362}
  - {tick: 2746, do: shoot, x: 14524, y: 7490}
  - {tick: 2771, do: shoot, x: 11673, y: 8901}
  - {tick: 2875, do: shoot, x: 19135, y: 10356}
  - {tick: 2898, do: shoot, x: 20193, y: 14222}
  - {tick: 3011, do: shoot, x: 19311, y: 5664}
  - {tick: 3046, do: shoot, x: 27248, y: 12541}
  - {tick: 3068, do: shoot, x: 28324, y: 13408}
  - {tick: 3177, do: shoot, x: 15269, y: 6422}
  - {tick: 3273, do: shoot, x: 15357, y: 6412}
  - {tick: 3510, do: shoot, x: 9563, y: 4194}
  - {tick: 3545, do: shoot, x: 26235, y: 5040}
  - {tick: 3570, do: shoot, x: 23738, y: 7149}
  - {tick: 3802, do: shoot, x: 19944, y: 4645}
  - {tick: 3832, do: shoot, x: 13650, y: 6656}
  - {tick: 3855, do: shoot, x: 12504, y: 8508}
  - {tick: 4074, do: shoot, x: 16080, y: 4523}
  - {tick: 4093, do: shoot, x: 14515, y: 6496}
  - {tick: 4118, do: shoot, x: 11754, y: 9744}
  - {tick: 4381, do: shoot, x: 23792, y: 7351}
  - {tick: 4401, do: shoot, x: 22550, y: 6465}
  - {tick: 4428, do: shoot, x: 26580, y: 9636}
  - {tick: 4664, do: shoot, x: 20497, y: 6898}
  - {tick: 4687, do: shoot, x: 23809, y: 7682}
  - {tick: 4719, do: shoot, x: 25452, y: 12840}
  - {tick: 4953, do: shoot, x: 19996, y: 2212}
  - {tick: 4992, do: shoot, x: 23759, y: 5974}
  - {tick: 5026, do: shoot, x: 11627, y: 8153}
  - {tick: 5222, do: shoot, x: 13879, y: 5775}
  - {tick: 5249, do: shoot, x: 20142, y: 11066}
  - {tick: 5276, do: shoot, x: 25748, y: 12694}
  - {tick: 5534, do: shoot, x: 6800, y: 7466}
  - {tick: 5572, do: shoot, x: 11763, y: 6394}
  - {tick: 5598, do: shoot, x: 10453, y: 9139}
  - {tick: 5705, do: shoot, x: 16182, y: 10012}
  - {tick: 5729, do: shoot, x: 13759, y: 11482}
  - {tick: 5766, do: shoot, x: 23385, y: 10856}
  - {tick: 5942, do: shoot, x: 15341, y: 4099}
  - {tick: 5958, do: shoot, x: 12736, y: 10146}
  - {tick: 5980, do: shoot, x: 11247, y: 13697}
  - {tick: 6089, do: shoot, x: 20278, y: 7113}
  - {tick: 6109, do: shoot, x: 25438, y: 10252}
  - {tick: 6217, do: shoot, x: 24926, y: 6230}
  - {tick: 6239, do: shoot, x: 26966, y: 7274}
  - {tick: 6275, do: shoot, x: 11471, y: 13573}
  - {tick: 6380, do: shoot, x: 7922, y: 7668}
  - {tick: 6403, do: shoot, x: 7636, y: 8959}
  - {tick: 6431, do: shoot, x: 15310, y: 10494}
  - {tick: 6585, do: shoot, x: 14178, y: 8492}
  - {tick: 6608, do: shoot, x: 13941, y: 12669}
  - {tick: 6636, do: shoot, x: 14884, y: 13072}
  - {tick: 6793, do: shoot, x: 12067, y: 8775}
  - {tick: 6822, do: shoot, x: 10743, y: 8593}
  - {tick: 6868, do: shoot, x: 16001, y: 14272}
checksums:
  - {tick: 60, hash: "414d382bfcb54d3e"}
  - {tick: 120, hash: "4a4ac36488518f05"}
  - {tick: 180, hash: "9cd06f2445c7817a"}
  - {tick: 240, hash: "1dccd3ff04612776"}
  - {tick: 300, hash: "3285d18b9df86a31"}
  - {tick: 360, hash: "eecaeadb9a1d2d55"}
  - {tick: 420, hash: "0bc7da1306a72c6b"}
  - {tick: 480, hash: "699cdcb58cec4664"}
  - {tick: 540, hash: "1c5c19068d1320d8"}
  - {tick: 600, hash: "fd3e521c811d0928"}
  - {tick: 660, hash: "fff619eff326d3f4"}
  - {tick: 720, hash: "80359076e6664e3e"}
  - {tick: 780, hash: "5aba919df47c4a42"}
  - {tick: 840, hash: "981d860356fe1d21"}
  - {tick: 900, hash: "ecd2ef24bc5ccc7f"}
  - {tick: 960, hash: "4ceee13289adba65"}
  - {tick: 1020, hash: "0ef42ef62cb91cba"}
  - {tick: 1080, hash: "d5019b99f1e3a8ae"}
  - {tick: 1140, hash: "3d2336b6ffa27e71"}
  - {tick: 1200, hash: "ccf40fe3856bf64b"}
  - {tick: 1260, hash: "499e3f6a106eb8e5"}
  - {tick: 1320, hash: "888f04e3b2a99d84"}
  - {tick: 1380, hash: "d7395bf37c43f560"}
  - {tick: 1440, hash: "9d5b40316db46175"}
  - {tick: 1500, hash: "a54d129e92897d78"}
  - {tick: 1560, hash: "891ae472d286369a"}
  - {tick: 1620, hash: "882b0537a17b0b93"}
  - {tick: 1680, hash: "68cc8c8fcbd4ae24"}
  - {tick: 1740, hash: "0731fc138c3595d1"}
  - {tick: 1800, hash: "0b8805d663093e28"}
  - {tick: 1860, hash: "1c9346d60270b232"}
  - {tick: 1920, hash: "9782e10a2fa89a58"}
  - {tick: 1980, hash: "929e540a37fe4929"}
  - {tick: 2040, hash: "6bc068a74b1955a3"}
  - {tick: 2100, hash: "3af3a503b5c0b8b5"}
  - {tick: 2160, hash: "1eef267f3a21ddc1"}
  - {tick: 2220, hash: "6a22c8732e7f17fb"}
  - {tick: 2280, hash: "ca599291cbc94a9f"}
  - {tick: 2340, hash: "b9f40f67d4f9b459"}
  - {tick: 2400, hash: "abc65ec4404db1cd"}
  - {tick: 2460, hash: "97eaa501700ac93e"}
  - {tick: 2520, hash: "0d033f5e2be2f105"}
  - {tick: 2580, hash: "eb5aba41c357f696"}
  - {tick: 2640, hash: "940be636daa4e957"}
  - {tick: 2700, hash: "7cf2af3d536a9ce9"}
  - {tick: 2760, hash: "4a5943a703e57d4d"}
  - {tick: 2820, hash: "ac4f21d777d8fccf"}
  - {tick: 2880, hash: "e46d3052ee028f31"}
  - {tick: 2940, hash: "66345b857f417e57"}
  - {tick: 3000, hash: "d0581dc3335abe9f"}
  - {tick: 3060, hash: "5d6bbfe494114d8f"}
  - {tick: 3120, hash: "4cfca2d4ea9a619f"}
  - {tick: 3180, hash: "0231ed9f8d52b6a1"}
  - {tick: 3240, hash: "4ebaa47e778d93c1"}
  - {tick: 3300, hash: "e4b056468120f5fd"}
  - {tick: 3360, hash: "83c0408a5acf4549"}
  - {tick: 3420, hash: "a264718ef47e73c8"}
  - {tick: 3480, hash: "4773a0443ce8b124"}
  - {tick: 3540, hash: "089c152e6015b1c0"}
  - {tick: 3600, hash: "1ae48b6ba3070e37"}
  - {tick: 3660, hash: "52790e54333a6240"}
  - {tick: 3720, hash: "a81f816e4c5cf873"}
  - {tick: 3780, hash: "cd2e23680e65ad3c"}
  - {tick: 3840, hash: "cd910900019a0cac"}
  - {tick: 3900, hash: "c4739fe433d99a6f"}
  - {tick: 3960, hash: "e7a9eb309090defa"}
  - {tick: 4020, hash: "752ad0d815fade42"}
  - {tick: 4080, hash: "6dc3f1e80d81edae"}
  - {tick: 4140, hash: "fa71c51608527715"}
  - {tick: 4200, hash: "169228e0c28dd9d0"}
  - {tick: 4260, hash: "fbf8891ee79da42b"}
  - {tick: 4320, hash: "49f8e1b6363ee0fe"}
  - {tick: 4380, hash: "7ba6485f70d9ab48"}
  - {tick: 4440, hash: "72d668c3790386e0"}
  - {tick: 4500, hash: "cf822972897ccef8"}
  - {tick: 4560, hash: "c7537ac2687e9aac"}
  - {tick: 4620, hash: "0f063650e4bd31ba"}
  - {tick: 4680, hash: "5aa8e020ae59e637"}
  - {tick: 4740, hash: "af934deb3fc38182"}
  - {tick: 4800, hash: "4db0e8d6307e9882"}
  - {tick: 4860, hash: "79be346bf0ee1345"}
  - {tick: 4920, hash: "76b62b4db1beef4f"}
  - {tick: 4980, hash: "5b34b5ebee8bb2ba"}
  - {tick: 5040, hash: "87eeef8ddcb4ef7c"}
  - {tick: 5100, hash: "11b355e43c0b5bac"}
  - {tick: 5160, hash: "d05c6bb48cd0e9d5"}
  - {tick: 5220, hash: "4da10bf6bea7ff4f"}
  - {tick: 5280, hash: "963b1c0336895cdf"}
  - {tick: 5340, hash: "f87ddafb6f160df6"}
  - {tick: 5400, hash: "4f46b1d908120171"}
  - {tick: 5460, hash: "a310af23928eaba7"}
  - {tick: 5520, hash: "8b8a66002679cb84"}
  - {tick: 5580, hash: "b72987890e65af6e"}
  - {tick: 5640, hash: "3e65b43149bfe633"}
  - {tick: 5700, hash: "48694b3b4c98167f"}
  - {tick: 5760, hash: "3751df8b7664aa16"}
  - {tick: 5820, hash: "34f41bc22f17ccd1"}
  - {tick: 5880, hash: "a92b07f2f7360ce2"}
  - {tick: 5940, hash: "9cdc7654597d80ef"}
  - {tick: 6000, hash: "89a70e960ab3b34e"}
  - {tick: 6060, hash: "7caf3ae6729301fd"}
  - {tick: 6120, hash: "938e29cff8a0ba00"}
  - {tick: 6180, hash: "b295e6f740c0df7d"}
  - {tick: 6240, hash: "bf203ca77494fd6b"}
  - {tick: 6300, hash: "01e1de2b96f8b3fe"}
  - {tick: 6360, hash: "1425660550103a33"}
  - {tick: 6420, hash: "9afeb770107af2dd"}
  - {tick: 6480, hash: "2dd502b82de9815c"}
  - {tick: 6540, hash: "98978e565cbda0d2"}
  - {tick: 6600, hash: "fe842ddeed6b36da"}
  - {tick: 6660, hash: "77b9162e0c188782"}
  - {tick: 6720, hash: "de0d7a4dc4df35e7"}
  - {tick: 6780, hash: "7f9e9ae2009c6349"}
  - {tick: 6840, hash: "be95617b10aa0beb"}
result: {ticks: 6871, outcome: completed, round: 5, score: 4950, hash: "1a5ae0e058bfdef2"}
