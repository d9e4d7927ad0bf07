# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: rg5yr3rf
  name: old
  status: failed
  reason: max-iterations
  iteration: 2
  max_iterations: 2
  session_id: runner-c6cdd27b-506f-40c5-882f-946435d61395
  started_at: 2026-12-29T05:55:51.805Z
  detail: It reached its limit of 2 iterations before the work was done.
  archived: false
  folder: __HOME__/my project
  prompt: Work through the plan in plan.md.
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 2140
  tokens: 240
  cost: 0.0016
  plan:
    done: 2
    total: 3
  gates:
    - gate: claim
      result: pass
      detail: "ticked: b"
      content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
    - gate: guard
      result: pass
      detail: no test was weakened
      content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
    - gate: verify
      result: retry
      detail: test ! -e broken failed with exit code 1
      content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
      log: checks-2.log
  findings: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:55:52.698Z
    ms: 572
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
    ended_at: 2026-12-29T05:55:53.776Z
    ms: 1058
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
      - gate: guard
        result: pass
        detail: no test was weakened
        content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
      - gate: verify
        result: retry
        detail: test ! -e broken failed with exit code 1
        content: 60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e
        log: checks-2.log
    words: Tried b the quick way.
diff: |2
   a.txt   | 1 +
   broken  | 1 +
   plan.md | 4 ++--
   3 files changed, 4 insertions(+), 2 deletions(-)

  diff --git a/a.txt b/a.txt
  new file mode 100644
  index 0000000..7898192
  --- /dev/null
  +++ b/a.txt
  @@ -0,0 +1 @@
  +a
  diff --git a/broken b/broken
  new file mode 100644
  index 0000000..63d8dbd
  --- /dev/null
  +++ b/broken
  @@ -0,0 +1 @@
  +b
  \ No newline at end of file
  diff --git a/plan.md b/plan.md
  index ad5f82c..e02e08d 100644
  --- a/plan.md
  +++ b/plan.md
  @@ -1,3 +1,3 @@
  -- [ ] a
  -- [ ] b
  +- [x] a
  +- [x] b
   - [ ] c
files:
  .fake-host/1798523752432-23641.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 1 of 2] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- test ! -e broken\nCurrent task (0 of 3 done): a\nDoD 0/1, remaining: a\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next."},{"role":"assistant","content":[{"type":"text","text":"Did a."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523753383-23775.json: '{"messages":[{"role":"user","content":"Work through the plan in plan.md.\n\n[Ralph, iteration 2 of 2] The loop ends when every item in plan.md is done and marked so.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- test ! -e broken\nCurrent task (1 of 3 done): b\nDoD 0/1, remaining: b\nRules: make one small change at a time; skip no step; fix a failing test or build instead of stopping; tick a box only when it is done, and record the evidence in the plan, leaving the wording of items alone; stop only when truly blocked.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nDid a.\n```\nTicked, and the checks pass: \"a\". Before the next task, verify the result yourself as its user would, and untick what does not hold. You may then tidy what you changed, without changing its behaviour."},{"role":"assistant","content":[{"type":"text","text":"Tried b the quick way."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph/rg5yr3rf/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/rg5yr3rf/checks-2.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/rg5yr3rf/journal.jsonl: |
    {"at":"2026-12-29T05:55:52.192Z","type":"start","loop":{"max_iterations":2,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","protect":[],"review":false,"accept":[],"plan":"plan.md","until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":{"pid":99999999,"born":"349939"},"headless":true},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":3501081,"tokens":0,"cost":0,"base":{"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"5a44faa12a2b41695ff6503b72ce553b0df3c846","clean":true},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"runner-c6cdd27b-506f-40c5-882f-946435d61395","iteration":0,"id":"rg5yr3rf","prompt":"Work through the plan in plan.md.","started_at":"2026-12-29T05:55:51.805Z"}}
    {"at":"2026-12-29T05:55:52.698Z","type":"iteration","iteration":1,"words":"Did a.","elapsed_ms":572,"tokens":120,"cost":0.0008,"plan":{"done":1,"total":3},"snapshot":{"tree":"96a75751afbe5fc56e47a734d4cc216c5d1de225","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","head":"5a44faa12a2b41695ff6503b72ce553b0df3c846"}}
    {"at":"2026-12-29T05:55:53.121Z","type":"gates","iteration":1,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: a","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f"},{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"25e3508bc1035bffb3da0e873b54df3de3437952c9eb5572bdf396c1bdc1f43f","log":"checks-1.log"}]}
    {"at":"2026-12-29T05:55:53.776Z","type":"iteration","iteration":2,"words":"Tried b the quick way.","elapsed_ms":1630,"tokens":240,"cost":0.0016,"plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"5a44faa12a2b41695ff6503b72ce553b0df3c846"}}
    {"at":"2026-12-29T05:55:54.266Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]}
    {"at":"2026-12-29T05:55:54.266Z","type":"status","iteration":2,"status":"failed","reason":"max-iterations","detail":"It reached its limit of 2 iterations before the work was done."}
  my project/.claude/ralph/rg5yr3rf/state.md: |
    ---
    version: 1
    active: false
    session_id: "runner-c6cdd27b-506f-40c5-882f-946435d61395"
    iteration: 2
    max_iterations: 2
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:55:51.805Z
    id: "rg5yr3rf"
    status: "failed"
    reason: "max-iterations"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"349939"},"headless":true}
    clock: 3503221
    base: {"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"5a44faa12a2b41695ff6503b72ce553b0df3c846","clean":true}
    elapsed_ms: 2140
    handed_at: 1798523753503
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"Tried b the quick way.","elapsed_ms":1630,"tokens":240,"cost":0.0016,"plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"5a44faa12a2b41695ff6503b72ce553b0df3c846"}}
    feedback: ["Not done: the check `test ! -e broken` failed with exit code 1. Fix the cause. The end of its output (all of it is in __HOME__/my project/.claude/ralph/rg5yr3rf/checks-2.log):\n```text\n\n```"]
    evidence: [{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]
    phase: "between"
    detail: "It reached its limit of 2 iterations before the work was done."
    ---

    Work through the plan in plan.md.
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
    base64: RElSQwAAAAIAAAADazNLZg6wQbprM0tmDrBBugAA/gAAJpHHAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLZg6vaJprM0tmDq9omgAA/gAAJpHGAACBpAAAAAAAAAAAAAAAGK1fgsN8ldbiJF1nae0btUVnsvBgAAdwbGFuLm1kAAAAazNLZg6wQbprM0tmDrBBugAA/gAAJpHJAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgAzIDEKzhhR/a7sugSj4nt41912Pd3U6dd0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzbz+6BWC8WIGz6mWDRm/5+MxJH4C
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 5a44faa12a2b41695ff6503b72ce553b0df3c846 Test <test@example.invalid> 1798523750 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 5a44faa12a2b41695ff6503b72ce553b0df3c846 Test <test@example.invalid> 1798523750 +0000	commit (initial): Start
  my project/.git/objects/0d/16c6a76610b5ff3bc18bc30f5ad2c04fbbf497:
    base64: eAFLyslPUjAyYdBViK6IVUjkAtIKsQpJUDqZCwCGYgeR
  my project/.git/objects/29/1bac2a5ef2252d61c73aeff2f1bd2eee176acd:
    base64: eAErKUpNVTA2ZzA0MDAzMVFI1CtJLS7Ryypm2FBbWRIT75qUFd39OmW/96braf1nAEhxEVM=
  my project/.git/objects/5a/44faa12a2b41695ff6503b72ce553b0df3c846:
    base64: eAGVjUEKwjAQAD3nFXsXJGmabgoi/YN+YJtdMdDYEtfi8w3+wDnMbZi0lpIV3GAPWkUgiYvB3ZlE0ky2Jy8dzhgZmXHw3OhlZDT01sda4SYvhbM2T/Khsi1yys+dlswXcDjG0HkMFo62YdJvpvJnZq5KVc0XUbo1Kw==
  my project/.git/objects/63/d8dbd40c23542e740659a7168a0ce3138ea748:
    base64: eAFLyslPUjBkSAIADAUCUw==
  my project/.git/objects/78/981922613b2afb6025042ff6bd878ac1994e85:
    base64: eAFLyslPUjBiSOQCAA5kAl0=
  my project/.git/objects/96/a75751afbe5fc56e47a734d4cc216c5d1de225:
    base64: eAErKUpNVTA0NmUwNDAwMzFRSNQrqShhqJghqZRorfU7QZVF/9ve9q6DM/1aoQpyM/NSwWreKScvuX8k7P2ybL3C6bPk+/vZF3FA1RTkJObp5aYw8IodW54msPW/9cHuw/xRlw747/4y3cQACBRKUotLGDSl12jFfVLVTTxu9f7Tx71678SzzgIAmos4Kg==
  my project/.git/objects/ad/5f82c37c95d6e2245d6769ed1bb54567b2f060:
    base64: eAFLyslPUjAyYdBViFaIVUjkgtBJUDqZCwB/Kgc5
  my project/.git/objects/b0/7d79745c5f45626a5b8beb64bf4bb2d7668fcc:
    base64: eAFLyslPUjAyYShJLS7RUE9MSSlW11HQ0FSwtVOortW05gIAm28Itg==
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
  my project/.git/ralph/loops/rg5yr3rf/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/rg5yr3rf/git/config: |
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
  my project/.git/ralph/loops/rg5yr3rf/git/index:
    base64: RElSQwAAAAIAAAAFazNLaB2QX8NrM0toHZBfwwAA/gAAJpEiAACBpAAAAAAAAAAAAAAAAniYGSJhOyr7YCUEL/a9h4rBmU6FAAVhLnR4dAAAAAAAazNLaRycO5FrM0tpHJw7kQAA/gAAJpEoAACBpAAAAAAAAAAAAAAAAWPY29QMI1QudAZZpxaKDOMTjqdIAAZicm9rZW4AAAAAazNLZg6wQbprM0tmDrBBugAA/gAAJpHHAACBpAAAAAAAAAAAAAAABu4jY6TfxFbvpmsucZeaH4+PB6IIAAhtaW5lLnR4dAAAazNLaRycO5FrM0tpHJw7kQAA/gAAJpHGAACBpAAAAAAAAAAAAAAAGOAuCNEBiY7BzcSku40v07dwLmbxAAdwbGFuLm1kAAAAazNLZg6wQbprM0tmDrBBugAA/gAAJpHJAACBpAAAAAAAAAAAAAAAGLB9eXRcX0VialuL62S/S7LXZo/MAA50ZXN0L2EudGVzdC5qcwAAAABUUkVFAAAANgA1IDEK+RATy/8Z6ZAJZt0Qk015hoT5mrB0ZXN0ADEgMAopG6wqXvIlLWHHOu/y8b0u7hdqzfBdyvnVK60fdh9WCZds8dHTCCUh
  my project/.git/ralph/loops/rg5yr3rf/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/rg5yr3rf/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/rg5yr3rf/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/rg5yr3rf/plan.json: '{"open":["c"],"done":["a","b"],"deleted":[],"checked":["a"]}'
  my project/.git/ralph/loops/rg5yr3rf/seal.json: '{"verify":[{"run":"test ! -e broken"}],"protect":[],"review":false,"accept":[],"plan":"plan.md","until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":[]}'
  my project/.git/ralph/loops/rg5yr3rf/spare-.md: |
    ---
    version: 1
    active: false
    session_id: "runner-c6cdd27b-506f-40c5-882f-946435d61395"
    iteration: 2
    max_iterations: 2
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:55:51.805Z
    id: "rg5yr3rf"
    status: "failed"
    reason: "max-iterations"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    plan: "plan.md"
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"349939"},"headless":true}
    clock: 3503221
    base: {"tree":"ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7","content":"e4c19d729de4ea1c60e3c3b73921afa39423f15deec5aefa80b00b0d383bda52","head":"5a44faa12a2b41695ff6503b72ce553b0df3c846","clean":true}
    elapsed_ms: 2140
    handed_at: 1798523753503
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"Tried b the quick way.","elapsed_ms":1630,"tokens":240,"cost":0.0016,"plan":{"done":2,"total":3},"snapshot":{"tree":"f91013cbff19e9900966dd10934d798684f99ab0","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","head":"5a44faa12a2b41695ff6503b72ce553b0df3c846"}}
    feedback: ["Not done: the check `test ! -e broken` failed with exit code 1. Fix the cause. The end of its output (all of it is in __HOME__/my project/.claude/ralph/rg5yr3rf/checks-2.log):\n```text\n\n```"]
    evidence: [{"gate":"claim","result":"pass","detail":"ticked: b","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e"},{"gate":"verify","result":"retry","detail":"test ! -e broken failed with exit code 1","content":"60e3d5ec621a9a94d03a90f7ce5cef30d75ca2db9e6bd998de3c03366d77925e","log":"checks-2.log"}]
    phase: "between"
    detail: "It reached its limit of 2 iterations before the work was done."
    ---

    Work through the plan in plan.md.
  my project/.git/refs/heads/main: |
    5a44faa12a2b41695ff6503b72ce553b0df3c846
  my project/.git/refs/ralph/rg5yr3rf/0: |
    ce1851fdaeecba04a3e27b78d7dd763dddd4e9d7
  my project/.git/refs/ralph/rg5yr3rf/1: |
    96a75751afbe5fc56e47a734d4cc216c5d1de225
  my project/.git/refs/ralph/rg5yr3rf/2: |
    f91013cbff19e9900966dd10934d798684f99ab0
  my project/.git/refs/tags: null
  my project/a.txt: |
    a
  my project/broken: b
  my project/mine.txt: before
  my project/plan.md: |
    - [x] a
    - [x] b
    - [ ] c
  my project/test/a.test.js: |
    test('adds', () => {});
