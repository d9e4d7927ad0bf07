# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: 1yny4smo
  name: old
  status: paused
  reason: blocked
  iteration: 2
  max_iterations: 10
  session_id: runner-00787fef-bd5b-47bf-abe4-9ec014c3db9f
  started_at: 2026-12-29T05:56:00.089Z
  detail: "The agent is blocked: no key"
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 2254
  tokens: 240
  cost: 0.0016
  plan:
    done: 1
    total: 3
  gates:
    - gate: claim
      result: pause
      detail: "The agent is blocked: no key"
      content: da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00
  findings: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:56:01.354Z
    ms: 678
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
        detail: no test was weakened
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: 25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f
        log: checks-1.log
    words: Did a.
  - iteration: 2
    ended_at: 2026-12-29T05:56:02.872Z
    ms: 1517
    tokens: 120
    cost: 0.0008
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
   a.txt    | 1 +
   half.txt | 1 +
   plan.md  | 2 +-
   3 files changed, 3 insertions(+), 1 deletion(-)

  diff --git a/a.txt b/a.txt
  new file mode 100644
  index 0000000..7898192
  --- /dev/null
  +++ b/a.txt
  @@ -0,0 +1 @@
  +a
  diff --git a/half.txt b/half.txt
  new file mode 100644
  index 0000000..cd41f52
  --- /dev/null
  +++ b/half.txt
  @@ -0,0 +1 @@
  +half
  \ No newline at end of file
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
  .fake-host/1798523761067-24999.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 1 of 10] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- test ! -e broken\nCurrent task (0 of 3 done): a\nDoD 0/1, remaining: a\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next."},{"role":"assistant","content":[{"type":"text","text":"Did a."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523762434-25204.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 2 of 10] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- test ! -e broken\nCurrent task (1 of 3 done): b\nDoD 0/1, remaining: b\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nDid a.\n```\nTicked, and the checks pass: \"a\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour."},{"role":"assistant","content":[{"type":"text","text":"<blocked>no key</blocked>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph-loop-1yny4smo.local.md: |
    ---
    version: 1
    active: false
    session_id: "runner-00787fef-bd5b-47bf-abe4-9ec014c3db9f"
    iteration: 2
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:56:00.089Z
    id: "1yny4smo"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"350757"},"headless":true}
    clock: 3511885
    base: {"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"d774f8dfffc26909b4b32efe27322beffd70aaf2","clean":true}
    elapsed_ms: 2254
    handed_at: 1798523762535
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":2195,"tokens":240,"cost":0.0016,"plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"d774f8dfffc26909b4b32efe27322beffd70aaf2"}}
    feedback: ["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."]
    evidence: [{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]
    phase: "between"
    signal: {"kind":"blocked","text":"no key"}
    detail: "The agent is blocked: no key"
    ---

    Work through the plan in plan.md.
  my project/.claude/ralph/1yny4smo/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/1yny4smo/journal.jsonl: |
    {"at":"2026-12-29T05:56:00.822Z","type":"start","loop":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","protect":[],"review":false,"accept":[],"plan":"plan.md","until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":{"pid":99999999,"born":"350757"},"headless":true},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":3509631,"tokens":0,"cost":0,"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"d774f8dfffc26909b4b32efe27322beffd70aaf2","clean":true},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"runner-00787fef-bd5b-47bf-abe4-9ec014c3db9f","iteration":0,"id":"1yny4smo","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:56:00.089Z"}}
    {"at":"2026-12-29T05:56:01.354Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":678,"tokens":120,"cost":0.0008,"plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"d774f8dfffc26909b4b32efe27322beffd70aaf2"}}
    {"at":"2026-12-29T05:56:02.157Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"}]}
    {"at":"2026-12-29T05:56:02.872Z","type":"iteration","iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":2195,"tokens":240,"cost":0.0016,"plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"d774f8dfffc26909b4b32efe27322beffd70aaf2"}}
    {"at":"2026-12-29T05:56:02.930Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]}
    {"at":"2026-12-29T05:56:02.930Z","type":"status","iteration":2,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project/.git/COMMIT_EDITMSG: |
    Start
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
    base64: RElSQwAAAAIAAAADazNLbhlCHTxrM0tuGUIdPAAA/gAAJkCjAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLbhk9pFFrM0tuGT2kUQAA/gAAJkCUAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLbhlCHTxrM0tuGUIdPAAA/gAAJkDHAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzSiYTGk1GCEsoHBp7X81n+6LZBIo
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 d774f8dfffc26909b4b32efe27322beffd70aaf2 Test <test@example.invalid> 1798523758 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 d774f8dfffc26909b4b32efe27322beffd70aaf2 Test <test@example.invalid> 1798523758 +0000	commit (initial): Start
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/53/a794d6571f1cc0afb9c2ca5b8d30cdcc03039a:
    base64: eAErKUpNVTA0N2QwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQoyEnPSwGrOOn7V8eFSUZEVkSj9fu/Hb/9jZ5OganIz81LBat4pJy+5fyTs/bJsvcLps+T7+9kXcUDVFOQk5unlpjDwih1bniaw9b/1we7D/FGXDvjv/jLdxAAIFEpSi0sYNKXXaMV9UtVNPG71/tPHvXrvxLPOAgANK0Y5
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
  my project/.git/objects/cd/41f52c4c0a24241d141875f7def8fb4fc6cd62:
    base64: eAFLyslPUjBhyEjMSQMAFYkDjw==
  my project/.git/objects/ce/1851fdaeecba04a3e27b78d7dd763dddd4e9d7:
    base64: eAErKUpNVTA0MGIwNDAwMzFRyM3MS9UrqShheKecvOT+kbD3y7L1CqfPku/vZ1/EAVVTkJOYp5ebwrA2vulwzdRrj1Ri0zPfSm91Td/0IcHEAAgUSlKLSxg0pddoxX1S1U08bvX+08e9eu/Es84CAPbLLHM=
  my project/.git/objects/d7/74f8dfffc26909b4b32efe27322beffd70aaf2:
    base64: eAGVjUEKwjAQAD3nFXsXJGmabgoi/YN+YJtdMdDYEtfi8w3+wDnMbZi0lpIV3GAPWkUgiYvB3ZlE0ky2Jy8dzhgZmXHw3OhlZDT01sda4SYvhbM2T/Khsi1yys+dlswXcDjG0HkMEY62YdJvpvJnZq5KVc0XVGI1Ow==
  my project/.git/objects/ee/2363a4dfc456efa66b2e71979a1f8f8f07a208:
    base64: eAFLyslPUjBjSEpNyy9KBQAd8wRp
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/1yny4smo/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/1yny4smo/git/config: |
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
  my project/.git/ralph/loops/1yny4smo/git/index:
    base64: RElSQwAAAAIAAAAFazNLcQehIg1rM0txB6EiDQAA/gAAJkApAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLch6EgcZrM0tyHoSBxgAA/gAAJkFYAACBpAAAAAAAAAAAAAAABM1B9SxMCiQkHRQYdffe+PtPxs1iAAhoYWxmLnR4dAAAazNLbhlCHTxrM0tuGUIdPAAA/gAAJkCjAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLcQehIg1rM0txB6EiDQAA/gAAJkCUAACBpAAAAAAAAAAAAAAAGA0WxqdmELX/O8GLww9a0sBPu/SXAAdwbGFuLm1kAAAAazNLbhlCHTxrM0tuGUIdPAAA/gAAJkDHAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEKU6eU1lcfHMCvucLKW40wzcwDA5p0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzftSzcikq6l07Or42gQh5mXrHaZ9
  my project/.git/ralph/loops/1yny4smo/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/1yny4smo/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/1yny4smo/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/1yny4smo/plan.json: '{"open":["b","c"],"done":["a"],"deleted":[],"checked":["a"]}'
  my project/.git/ralph/loops/1yny4smo/seal.json: '{"verify":[{"run":"test ! -e broken"}],"protect":[],"review":false,"accept":[],"plan":"plan.md","until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":[]}'
  my project/.git/ralph/loops/1yny4smo/spare-.md: |
    ---
    version: 1
    active: false
    session_id: "runner-00787fef-bd5b-47bf-abe4-9ec014c3db9f"
    iteration: 2
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:56:00.089Z
    id: "1yny4smo"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"350757"},"headless":true}
    clock: 3511885
    base: {"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"d774f8dfffc26909b4b32efe27322beffd70aaf2","clean":true}
    elapsed_ms: 2254
    handed_at: 1798523762535
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<blocked>no key</blocked>","elapsed_ms":2195,"tokens":240,"cost":0.0016,"plan":{"done":1,"total":3},"snapshot":{"tree":"53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00","head":"d774f8dfffc26909b4b32efe27322beffd70aaf2"}}
    feedback: ["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."]
    evidence: [{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"da47fc56a200c7ecdd082dfaf2d8e157c27b564c3f6dde6da887ed7d19b02c00"}]
    phase: "between"
    signal: {"kind":"blocked","text":"no key"}
    detail: "The agent is blocked: no key"
    ---

    Work through the plan in plan.md.
  my project/.git/refs/heads/main: |
    d774f8dfffc26909b4b32efe27322beffd70aaf2
  my project/.git/refs/ralph/1yny4smo/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/1yny4smo/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/1yny4smo/2: |
    53a794d6571f1cc0afb9c2ca5b8d30cdcc03039a
  my project/.git/refs/tags: null
  my project/a.txt: |
    a
  my project/half.txt: half
  my project/mine.txt: before
  my project/plan.md: |
    - [x] a
    - [ ] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
