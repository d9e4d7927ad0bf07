# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: jicxri7u
  name: old
  status: failed
  reason: max-iterations
  iteration: 3
  max_iterations: 3
  session_id: runner-76edf00e-3455-4457-a7de-2bffc297de0f
  started_at: 2026-12-29T05:53:39.218Z
  detail: It reached its limit of 3 iterations before the work was done.
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 9056
  tokens: 360
  cost: 0.0024
  plan:
    done: 1
    total: 3
  tasks:
    - id: "1"
      title: a
      needs: []
      status: done
      note: ""
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: a25d75c47f946b207c25019b29813082fd86717f
    - id: "2"
      title: b
      needs: []
      status: parked
      note: "Not done after 1 iteration: test ! -e broken failed with exit code 1"
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
    - id: "3"
      title: c
      needs: []
      status: parked
      note: no key
      iterations: 1
      tokens: 120
      cost: 0.0008
      commit: null
  score: null
  gates:
    - gate: claim
      result: pause
      detail: "The agent is blocked: no key"
      content: da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:53:42.168Z
    agent: claude
    ms: 1410
    tokens: 120
    cost: 0.0008
    files:
      - path: a.txt
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: a"
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: guard
        result: pass
        detail: no finding
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
        log: checks-1.log
      - gate: commit
        result: pass
        detail: a25d75c
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
    words: Did a.
  - iteration: 2
    ended_at: 2026-12-29T05:53:46.346Z
    agent: claude
    ms: 4178
    tokens: 120
    cost: 0.0008
    files:
      - path: broken
        added: 1
        removed: 0
      - path: plan.md
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: "ticked: b"
        content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
      - gate: verify
        result: retry
        detail: test ! -e broken failed with exit code 1
        content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
        log: checks-2.log
    words: Tried b the quick way.
  - iteration: 3
    ended_at: 2026-12-29T05:53:49.278Z
    agent: claude
    ms: 2933
    tokens: 120
    cost: 0.0007999999999999997
    files:
      - path: half.txt
        added: 1
        removed: 0
    gates:
      - gate: claim
        result: pause
        detail: "The agent is blocked: no key"
        content: da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00
    words: <blocked>no key</blocked>
diff: |2
   a.txt   | 1 +
   plan.md | 2 +-
   2 files changed, 2 insertions(+), 1 deletion(-)

  diff --git a/a.txt b/a.txt
  new file mode 100644
  index 0000000..7898192
  --- /dev/null
  +++ b/a.txt
  @@ -0,0 +1 @@
  +a
  diff --git a/plan.md b/plan.md
  index ad5f82c..0d16c6a 100644
  --- a/plan.md
  +++ b/plan.md
  @@ -1,3 +1,3 @@
  -- [ ] a
  +- [x] a
   - [ ] b
   - [ ] c
files:
  .fake-host/1798523621506-6196.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 1 of 3] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nRalph commits the work once it passes, so you need not.\nCurrent task (0 of 3 done): a\nDoD 0/1, remaining: a\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"Did a."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523625891-6797.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 2 of 3] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nRalph commits the work once it passes, so you need not.\nCurrent task (1 of 3 done): b\nDoD 0/1, remaining: b\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nDid a.\n```\nTicked, and the checks pass: \"a\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"Tried b the quick way."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523628778-7104.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 3 of 3] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nRalph commits the work once it passes, so you need not.\nCurrent task (1 of 3 done): c\nDoD 0/1, remaining: c\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nEnd your reply once this task is done. Ralph checks it, and gives you the next.\nParked, with their changes set aside, so leave them for now: b (Not done after 1 iteration: test ! -e broken failed with exit code 1)\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken"},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph/jicxri7u/baseline-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/jicxri7u/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/jicxri7u/checks-2.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/jicxri7u/journal.jsonl: |
    {"at":"2026-12-29T05:53:40.844Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-76edf00e-3455-4457-a7de-2bffc297de0f","iteration":0,"max_iterations":3,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:39.218Z","id":"jicxri7u","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","attempts":1,"commit":true,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"2720e094f7affc2b3a11db51e8fb0269f1ffbb57","clean":true}}}
    {"at":"2026-12-29T05:53:42.168Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":1410,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"2720e094f7affc2b3a11db51e8fb0269f1ffbb57"},"agent":"claude"}
    {"at":"2026-12-29T05:53:45.355Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"commit","result":"pass","detail":"a25d75c","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:53:46.346Z","type":"iteration","iteration":2,"words":"Tried b the quick way.","elapsed_ms":5588,"tokens":240,"cost":0.0016,"task":"t2","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"a25d75c47f946b207c25019b29813082fd86717f"},"agent":"claude"}
    {"at":"2026-12-29T05:53:47.593Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]}
    {"at":"2026-12-29T05:53:47.593Z","type":"note","iteration":2,"text":"Parked task 2, \"b\": Not done after 1 iteration: test ! -e broken failed with exit code 1"}
    {"at":"2026-12-29T05:53:47.593Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: broken. To see that: ralph diff jicxri7u aside-2"}
    {"at":"2026-12-29T05:53:48.239Z","type":"move","iteration":2,"name":"aside-2","from":"f91013cbff19e9900966dd10934d798684f99ab0","to":"4bda8380d5fca70dc9c75cb6f963a665915ba5b4","tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
    {"at":"2026-12-29T05:53:49.278Z","type":"iteration","iteration":3,"words":"<blocked>no key</blocked>","elapsed_ms":8521,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"a25d75c47f946b207c25019b29813082fd86717f"},"agent":"claude"}
    {"at":"2026-12-29T05:53:49.813Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]}
    {"at":"2026-12-29T05:53:49.813Z","type":"note","iteration":3,"text":"Parked task 3, \"c\": no key"}
    {"at":"2026-12-29T05:53:49.813Z","type":"note","iteration":3,"text":"Set aside, with any edit of yours in them: half.txt. To see that: ralph diff jicxri7u aside-3"}
    {"at":"2026-12-29T05:53:49.813Z","type":"status","iteration":3,"status":"failed","reason":"max-iterations","detail":"It reached its limit of 3 iterations before the work was done."}
    {"at":"2026-12-29T05:53:50.383Z","type":"move","iteration":3,"name":"aside-3","from":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
  my project/.claude/ralph/jicxri7u/state.md: |
    ---
    version: 2
    active: false
    session_id: "runner-76edf00e-3455-4457-a7de-2bffc297de0f"
    iteration: 3
    max_iterations: 3
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:53:39.218Z
    id: "jicxri7u"
    status: "failed"
    reason: "max-iterations"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    attempts: 1
    commit: true
    host: "claude"
    prompted_at: 2026-12-29T05:53:48.887Z
    ---

    Work through the plan in plan.md.
  my project/.git/COMMIT_EDITMSG: |
    a

    Task 1: a
    Ralph loop jicxri7u, iteration 1.
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/branches: null
  my project/.git/config: |
    [core]
    	repositoryformatversion = 0
    	filemode = true
    	bare = false
    	logallrefupdates = true
  my project/.git/index:
    base64: RElSQwAAAAIAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAHiYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNK4Tbca5lrM0rhNtxrmQAA/gAAJ0BxAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAA0WxqdmELX/O8GLww9a0sBPu/SXAAdwbGFuLm1kAAAAazNK4Tbca5lrM0rhNtxrmQAA/gAAJ0BzAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAAIwAtMSAxCnRlc3QAMSAwCikbrCpe8iUtYcc67/LxvS7uF2rNtWA29qBXj3BcD0fKZwmn+rFtvXI=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 2720e094f7affc2b3a11db51e8fb0269f1ffbb57 Test <test@example.invalid> 1798523618 +0000	commit (initial): Start
    2720e094f7affc2b3a11db51e8fb0269f1ffbb57 a25d75c47f946b207c25019b29813082fd86717f Test <test@example.invalid> 1798523624 +0000	commit: a
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 2720e094f7affc2b3a11db51e8fb0269f1ffbb57 Test <test@example.invalid> 1798523618 +0000	commit (initial): Start
    2720e094f7affc2b3a11db51e8fb0269f1ffbb57 a25d75c47f946b207c25019b29813082fd86717f Test <test@example.invalid> 1798523624 +0000	commit: a
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/27/20e094f7affc2b3a11db51e8fb0269f1ffbb57:
    base64: eAGVjUEKwjAQAD3nFXsXJGnabAoi/YN+YJtdMdDYEtfi8w3+wDnMbZi0lpIVXLAHrSKQxMXB3ZlE0ky2Jy8dzhgZmTF4bvQyMhp662OtcJOXwlmbJ/lQ2RY55edOS+YLOBzj0PngIhxtw6TfTOXPzFyVqpovUq01MQ==
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/4b/da8380d5fca70dc9c75cb6f963a665915ba5b4:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYwPNDjuMjY2Xfw7JElu3v1L28v0Ev7aGIABAolqcUlDJrSa7TiPqnqJh63ev/p4169d+JZZwGwpziB
  my project/.git/objects/53/a794d6571f1cc0afb9c2ca5b8d30cdcc03039a:
    base64: eAErKUpNVTA0N2QwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQoyEnPSwGrOOn7V8eFSUZEVkSj9fu/Hb/9jZ5OganIz81LBat4pJy+5fyTs/bJsvcLps+T7+9kXcUDVFOQk5unlpjDwih1bniaw9b/1we7D/FGXDvjv/jLdxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgANK0Y5
  my project/.git/objects/63/d8dbd40c23542e740659a7168a0ce3138ea748:
    base64: eAFLyslPUjBkSAIADAUCUw==
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/a2/5d75c47f946b207c25019b29813082fd86717f:
    base64: eAGVjkFuwyAQRbvmFLNPFXkww4SqqnKGKBcYYFBobWM5JMrxa/UGfYu/e18vtXmuHawLb31TheCFiQmlRKWSyKtj4dFll5JFnyhjVmvJrLLpsotsBx2CKyylJBtHQcyRUE8lDtaHgqXESGzk0W9tg6veO3z2fc/6knmd9FiXp0w1fwFyOJEdvXVwGHZM+ovr+k/NiDFXuf8AfoCYi0zrDabWVviu6bVVfrxD3U+l17YAHs0vGxpPDA==
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/cd/41f52c4c0a24241d141875f7def8fb4fc6cd62:
    base64: eAFLyslPUjBhyEjMSQMAFYkDjw==
  my project/.git/objects/ce/1851fdaeecba04a3e27b78d7dd763dddd4e9d7:
    base64: eAErKUpNVTA0MGIwNDAwMzFRyM3MS9UrqShheKecvOT+kbD3y7L1CqfPku/vZ1/EAVVTkJOYp5ebwrA2vulwzdRrj1Ri0zPfSm91Td/0IcHEAAgUSlKLSxg0pddoxX1S1U08bvX+08e9eu/Es84CAPbLLHM=
  my project/.git/objects/e0/2e08d101898ec1cdc4a4bb8d2fd3b7702e66f1:
    base64: eAFLyslPUjAyYdBViK6IVUjkgtBJIFohViGZCwCK2gfp
  my project/.git/objects/ee/2363a4dfc456efa66b2e71979a1f8f8f07a208:
    base64: eAFLyslPUjBjSEpNyy9KBQAd8wRp
  my project/.git/objects/f9/1013cbff19e9900966dd10934d798684f99ab0:
    base64: eAErKUpNVTA0s2QwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQqSivKzU/MYkm/cvsKjHKJXwha5XKyL57Fw33IPqIrczLxUsCnvlJOX3D8S9n5Ztl7h9Fny/f3sizigagpyEvP0clMYHuhxXGTs7Dt49siS3b36l7cX6KV9NDEAAoWS1OISBk3pNVpxn1R1E49bvf/0ca/eO/GsswAohkSM
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/jicxri7u/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/jicxri7u/git/config: |
    [include]
    path = "../../../../config"
    [core]
    repositoryformatversion = 1
    filemode = true
    hooksPath = /dev/null
    bare = false
    autocrlf = false
    fsmonitor = false
    splitIndex = false
    sparseCheckout = false
    ignoreStat = false
    quotePath = false
  my project/.git/ralph/loops/jicxri7u/git/index:
    base64: RElSQwAAAAIAAAAEazNK5SOGWrZrM0rlI4ZatgAA/gAAJ0hVAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNK4Tbca5lrM0rhNtxrmQAA/gAAJ0BxAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNK6zP5xndrM0rrMhF+eQAA/gAAJ0EbAACBpAAAAAAAAAAAAAAAGA0WxqdmELX/O8GLww9a0sBPu/SXAAdwbGFuLm1kAAAAazNK4Tbca5lrM0rhNtxrmQAA/gAAJ0BzAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA0IDEKlqdXUa++X8VuR6c01MwhbF0d4iV0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzYENd9BRRzAqgyCkUxga/Mi3EpWP
  my project/.git/ralph/loops/jicxri7u/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/jicxri7u/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/jicxri7u/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/jicxri7u/git/manifests/4bda8380d5fca70dc9c75cb6f963a665915ba5b4: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-jicxri7u.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"broken\",\"plan.md\"],\"exact\":false}"
  my project/.git/ralph/loops/jicxri7u/git/manifests/53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-jicxri7u.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"plan.md\",\"half.txt\"]}"
  my project/.git/ralph/loops/jicxri7u/git/manifests/96a75751afbe5fc56e47a734d4cc216c5d1de225: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-jicxri7u.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/jicxri7u/git/manifests/ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/jicxri7u/git/manifests/f91013cbff19e9900966dd10934d798684f99ab0: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-jicxri7u.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"broken\",\"plan.md\"]}"
  my project/.git/ralph/loops/jicxri7u/git/notices.json: '{"told":[],"allowance":104857521,"large":104857600}'
  my project/.git/ralph/loops/jicxri7u/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/jicxri7u/journal.jsonl: |
    {"at":"2026-12-29T05:53:40.844Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-76edf00e-3455-4457-a7de-2bffc297de0f","iteration":0,"max_iterations":3,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:53:39.218Z","id":"jicxri7u","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"plan":"plan.md","attempts":1,"commit":true,"host":"claude","prompt":"Work through the plan in plan.md.","base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"2720e094f7affc2b3a11db51e8fb0269f1ffbb57","clean":true}}}
    {"at":"2026-12-29T05:53:42.168Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":1410,"tokens":120,"cost":0.0008,"task":"t1","good":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"2720e094f7affc2b3a11db51e8fb0269f1ffbb57"},"agent":"claude"}
    {"at":"2026-12-29T05:53:45.355Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no finding","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"},{"gate":"commit","result":"pass","detail":"a25d75c","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}]}
    {"at":"2026-12-29T05:53:46.346Z","type":"iteration","iteration":2,"words":"Tried b the quick way.","elapsed_ms":5588,"tokens":240,"cost":0.0016,"task":"t2","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"a25d75c47f946b207c25019b29813082fd86717f"},"agent":"claude"}
    {"at":"2026-12-29T05:53:47.593Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]}
    {"at":"2026-12-29T05:53:47.593Z","type":"note","iteration":2,"text":"Parked task 2, \"b\": Not done after 1 iteration: test ! -e broken failed with exit code 1"}
    {"at":"2026-12-29T05:53:47.593Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: broken. To see that: ralph diff jicxri7u aside-2"}
    {"at":"2026-12-29T05:53:48.239Z","type":"move","iteration":2,"name":"aside-2","from":"f91013cbff19e9900966dd10934d798684f99ab0","to":"4bda8380d5fca70dc9c75cb6f963a665915ba5b4","tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
    {"at":"2026-12-29T05:53:49.278Z","type":"iteration","iteration":3,"words":"<blocked>no key</blocked>","elapsed_ms":8521,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"a25d75c47f946b207c25019b29813082fd86717f"},"agent":"claude"}
    {"at":"2026-12-29T05:53:49.813Z","type":"gates","iteration":3,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]}
    {"at":"2026-12-29T05:53:49.813Z","type":"note","iteration":3,"text":"Parked task 3, \"c\": no key"}
    {"at":"2026-12-29T05:53:49.813Z","type":"note","iteration":3,"text":"Set aside, with any edit of yours in them: half.txt. To see that: ralph diff jicxri7u aside-3"}
    {"at":"2026-12-29T05:53:49.813Z","type":"status","iteration":3,"status":"failed","reason":"max-iterations","detail":"It reached its limit of 3 iterations before the work was done."}
    {"at":"2026-12-29T05:53:50.383Z","type":"move","iteration":3,"name":"aside-3","from":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225"}
  my project/.git/ralph/loops/jicxri7u/loop.json: |
    {"checksum":452401698,"value":{"version":2,"folder":"../../../..","loop":{"id":"jicxri7u","status":"failed","reason":"max-iterations","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:53:39.218Z","iteration":3,"settings":{"max_iterations":3,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":"plan.md","until_moved":null,"write_plan":null,"task":[],"attempts":1,"commit":true,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"It reached its limit of 3 iterations before the work was done.","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-76edf00e-3455-4457-a7de-2bffc297de0f","process":{"pid":99999999,"born":"336702"},"agent_edits_state":false,"cursor":null,"handed_at":1798523628887,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":9056,"clock":3379411,"tokens":360,"cost":0.0024},"work":{"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"2720e094f7affc2b3a11db51e8fb0269f1ffbb57","clean":true},"last":{"iteration":3,"words":"<blocked>no key</blocked>","elapsed_ms":8521,"tokens":360,"cost":0.0024,"task":"t3","good":"96a75751afbe5fc56e47a734d4cc216c5d1de225","plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"a25d75c47f946b207c25019b29813082fd86717f"},"agent":"claude"},"good":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"a25d75c47f946b207c25019b29813082fd86717f","branch":"refs/heads/main"},"move":null,"unchanged":0,"signal":{"kind":"blocked","text":"no key"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]},"tasks":{"current":null,"records":{"t1":{"status":"done","note":"","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":1,"marked_before":0,"work":{"from":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","to":"96a75751afbe5fc56e47a734d4cc216c5d1de225","name":"kept-1"},"commit":"a25d75c47f946b207c25019b29813082fd86717f","parent":"2720e094f7affc2b3a11db51e8fb0269f1ffbb57","finished":1},"t2":{"status":"parked","note":"Not done after 1 iteration: test ! -e broken failed with exit code 1","iterations":1,"tokens":120,"cost":0.0008,"idle":1,"marked":1,"began":2,"marked_before":0,"failure":"Not done: the check `test ! -e broken` failed with exit code 1. Fix the cause. The failing lines and the end of its output (all of it is in __HOME__/my project/.claude/ralph/jicxri7u/checks-2.log):\n```text\n\n```","why":"test ! -e broken failed with exit code 1","parked_as":"stuck","work":{"from":"4bda8380d5fca70dc9c75cb6f963a665915ba5b4","to":"f91013cbff19e9900966dd10934d798684f99ab0","name":"aside-2"}},"t3":{"status":"parked","note":"no key","iterations":1,"tokens":120,"cost":0.0008,"idle":0,"marked":0,"began":3,"marked_before":0,"parked_as":"blocked","failure":"no key","work":{"from":"96a75751afbe5fc56e47a734d4cc216c5d1de225","to":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","name":"aside-3"}}},"skipped":[],"blocked_in_a_row":1},"memory":{"facts":[],"guidance":[],"tries":[{"task":"t2","iteration":2,"what":"Tried b the quick way.","why":"test ! -e broken failed with exit code 1"}]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"guard":{"findings":[],"sent":[],"settled":[],"since":1,"examined":[]},"verify":{"timeouts":0,"missing":false}}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-76edf00e-3455-4457-a7de-2bffc297de0f\"\niteration: 3\nmax_iterations: 3\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:53:39.218Z\nid: \"jicxri7u\"\nstatus: \"failed\"\nreason: \"max-iterations\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nplan: \"plan.md\"\nattempts: 1\ncommit: true\nhost: \"claude\"\nprompted_at: 2026-12-29T05:53:48.887Z\n---\n\nWork through the plan in plan.md.\n"]}}
  my project/.git/ralph/loops/jicxri7u/plan.json: |
    {"checksum":3157776710,"value":{"open":["b","c"],"done":["a"],"deleted":[],"requiredOnly":true}}
  my project/.git/ralph/loops/jicxri7u/results/a5fc9da51034407137c01073801d5f50.json: |
    {"checksum":538026526,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":105.992431640625,"log":"__HOME__/my project/.claude/ralph/jicxri7u/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/jicxri7u/results/e89cdc2129d8367667f114d4ab7aaa4b.json: |
    {"checksum":2559020349,"value":{"code":1,"timedOut":false,"command":"test ! -e broken","passed":false,"ms":89.942138671875,"log":"__HOME__/my project/.claude/ralph/jicxri7u/checks-2.log","output":"","tries":1,"changed":[],"content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"}}
  my project/.git/ralph/loops/jicxri7u/results/f929cc4b0f113a5ddda157049b5832f8.json: |
    {"checksum":2998644437,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":91.992431640625,"log":"__HOME__/my project/.claude/ralph/jicxri7u/checks-1.log","output":"","tries":1,"changed":[],"content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"}}
  my project/.git/ralph/loops/jicxri7u/tasks.json: |
    {"checksum":3630200038,"value":{"tasks":[{"key":"t1","id":"1","title":"a","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":1,"all":true},"given":false,"givenItems":[]},{"key":"t2","id":"2","title":"b","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]},{"key":"t3","id":"3","title":"c","needs":[],"priority":0,"required":true,"lastCheck":false,"marks":{"count":0,"all":false},"given":false,"givenItems":[]}],"keys":3}}
  my project/.git/refs/heads/main: |
    a25d75c47f946b207c25019b29813082fd86717f
  my project/.git/refs/ralph/jicxri7u/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/jicxri7u/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/jicxri7u/2: |
    f91013cbff19e9900966dd10934d798684f99ab0
  my project/.git/refs/ralph/jicxri7u/3: |
    53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a
  my project/.git/refs/ralph/jicxri7u/aside-2: |
    f91013cbff19e9900966dd10934d798684f99ab0
  my project/.git/refs/ralph/jicxri7u/aside-2-to: |
    4bda8380d5fca70dc9c75cb6f963a665915ba5b4
  my project/.git/refs/ralph/jicxri7u/aside-3: |
    53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a
  my project/.git/refs/ralph/jicxri7u/aside-3-to: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/jicxri7u/kept-1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/jicxri7u/latest: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/tags: null
  my project/a.txt: |
    a
  my project/mine.txt: before
  my project/plan.md: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
