# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: 5onnb8cq
  name: old
  status: completed
  reason: promise
  iteration: 2
  max_iterations: 30
  session_id: runner-85f2de44-cf3e-4b62-adcb-d517ca76ec18
  started_at: 2026-12-25T14:41:15.692Z
  detail: ""
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 775
  tokens: 360
  cost: 0.0024
  plan: null
  gates:
    - gate: claim
      result: pass
      detail: the agent promised COMPLETE
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    - gate: protect
      result: pass
      detail: 1 file unchanged
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    - gate: guard
      result: pass
      detail: no test was weakened
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
    - gate: verify
      result: pass
      detail: node check.js
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      log: checks-2.log
    - gate: review
      result: pass
      detail: It does what was asked.
      content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      log: review-2.log
  findings: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-25T14:41:15.986Z
    ms: 210
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-25T14:41:16.232Z
    ms: 244
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates:
      - gate: claim
        result: pass
        detail: the agent promised COMPLETE
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      - gate: protect
        result: pass
        detail: 1 file unchanged
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      - gate: guard
        result: pass
        detail: no test was weakened
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
      - gate: verify
        result: pass
        detail: node check.js
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
        log: checks-2.log
      - gate: review
        result: pass
        detail: It does what was asked.
        content: eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
        log: review-2.log
    words: <promise>COMPLETE</promise>
diff: |2
   work.txt | 2 +-
   1 file changed, 1 insertion(+), 1 deletion(-)

  diff --git a/work.txt b/work.txt
  index c227083..d8263ee 100644
  --- a/work.txt
  +++ b/work.txt
  @@ -1 +1 @@
  -0
  \ No newline at end of file
  +2
  \ No newline at end of file
files:
  .fake-host/1798209675899-24674.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next."},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798209676138-24689.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 30] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nThese checks must pass:\n- node check.js\nLeave these files as they are: keep.txt\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```"},{"role":"assistant","content":[{"type":"text","text":"<promise>COMPLETE</promise>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/5onnb8cq/checks-2.log: |
    
    $ node check.js
  my project/.claude/ralph/5onnb8cq/journal.jsonl: |
    {"at":"2026-12-25T14:41:15.784Z","type":"start","loop":{"max_iterations":30,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","protect":["keep.txt"],"review":true,"accept":[],"plan":null,"until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":{"pid":99999999,"born":"118038"},"headless":true},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":1180750,"tokens":0,"cost":0,"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"a6cdf6e79fe12ed82f1feac35226b54196430314","clean":true},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":null,"status":"running","reason":null,"session_id":"runner-85f2de44-cf3e-4b62-adcb-d517ca76ec18","iteration":0,"id":"5onnb8cq","prompt":"Build it","started_at":"2026-12-25T14:41:15.692Z"}}
    {"at":"2026-12-25T14:41:15.986Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":210,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"a6cdf6e79fe12ed82f1feac35226b54196430314"}}
    {"at":"2026-12-25T14:41:16.232Z","type":"iteration","iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":454,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"a6cdf6e79fe12ed82f1feac35226b54196430314"}}
    {"at":"2026-12-25T14:41:16.550Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"checks-2.log"},{"gate":"review","result":"pass","detail":"It does what was asked.","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"review-2.log"}]}
    {"at":"2026-12-25T14:41:16.550Z","type":"status","iteration":2,"status":"completed","reason":"promise","detail":""}
    {"at":"2026-12-25T14:41:16.772Z","type":"rewind","to":"2","tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","undo":{"name":"undo-1","tree":"f86a2b578c7a1a91de37754639d77618a168d257"}}
  my project/.claude/ralph/5onnb8cq/review-2.log: |
    {
      "verdict": "pass",
      "summary": "It does what was asked.",
      "problems": [],
      "criteria": []
    }
  my project/.claude/ralph/5onnb8cq/state.md: |
    ---
    version: 1
    active: false
    session_id: "runner-85f2de44-cf3e-4b62-adcb-d517ca76ec18"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:15.692Z
    id: "5onnb8cq"
    status: "completed"
    reason: "promise"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    review: true
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"118038"},"headless":true}
    clock: 1181525
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"a6cdf6e79fe12ed82f1feac35226b54196430314","clean":true}
    elapsed_ms: 775
    handed_at: 1798209676174
    tokens: 360
    cost: 0.0024
    last: {"iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":454,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"a6cdf6e79fe12ed82f1feac35226b54196430314"}}
    phase: "between"
    signal: {"kind":"promise"}
    reviewed: "fc526dff643af1e4ae5d139536e3a4e4e3a4b361c60de432720513539fc79099"
    evidence: [{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"checks-2.log"},{"gate":"review","result":"pass","detail":"It does what was asked.","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"review-2.log"}]
    ---

    Build it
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
    base64: RElSQwAAAAIAAAAEay6AixboILBrLoCLFuggsAAA/gAAJKt+AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugIsW6CCway6AixboILAAAP4AACSrfAAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugIsW52X3ay6AixbnZfcAAP4AACSrewAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugIsW4Hshay6AixbgeyEAAP4AACSregAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbOjCuHu387q1rQLrygi148b+XTGY=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 a6cdf6e79fe12ed82f1feac35226b54196430314 Test <test@example.invalid> 1798209675 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 a6cdf6e79fe12ed82f1feac35226b54196430314 Test <test@example.invalid> 1798209675 +0000	commit (initial): Start
  my project/.git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4e/d85b0ecbf69d5289ee7d53f937999a5fb4b9f4:
    base64: eAFLyslPUjAzZigoyk9OLS7WS63ILHHOT0lVsFUoSi0szSxK1VBPK1bXBEkUlxQHV+Yla6gnFeVnp+apayrYKxgqWCkYWHMBAGbKFqc=
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/66/a0f7682b5f237ca83aba42fd2927a2f0d7b475:
    base64: eAENyl0KQEAUBlDPs4pvA0RSmq1IYnwyfmZ0XWL3vJ7OsMUBdZXcFD+91gAp5AoWIY6Em+nWbDl/BoQqnqdFYQ6JSqcWzUoemT7amr1/Oq+UXn0M/ypz8wFk2h4s
  my project/.git/objects/87/e2460f10bb61daa200242ef09fe12f2ff00355:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDWH1DlMUn7P+jE1ZsKlSe4l7wJWb3UHALTBOig=
  my project/.git/objects/a6/cdf6e79fe12ed82f1feac35226b54196430314:
    base64: eAGVjUEKwjAQAD3nFXsXZLM2SQMi/kE/sG13MdDYElfx+RZ/4BzmNsy41FoMfMSdNRHok1AXUT0OQ/QTMyFSR6KYVTwpqSIeQ3D8svvS4CZPg5NtvsiH6zrLoTzePJfpDD7lnjDHFGCPG278zUz+zNzVuJn7AnOaM5U=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/c7/ad82cb7ae7fd2cde76c1bf23ecf25aa7a8693a:
    base64: eAFLyslPUjBhyM3MSwUAFbgDnQ==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.git/objects/f8/6a2b578c7a1a91de37754639d77618a168d257:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDXH1zadrnr+V+de2cH9ym8+RS1fkWkFANSGO/k=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/5onnb8cq/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/5onnb8cq/git/config: |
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
  my project/.git/ralph/loops/5onnb8cq/git/index:
    base64: RElSQwAAAAIAAAAEay6AixboILBrLoCLFuggsAAA/gAAJKt+AACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugIsW6CCway6AixboILAAAP4AACSrfAAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGsugIsW52X3ay6AixbnZfcAAP4AACSrewAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGsugIwJpkvsay6AjAmmS+wAAP4AACSregAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Ybbp3m3NhrcyUQeRAuwmSje9ImQao=
  my project/.git/ralph/loops/5onnb8cq/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/5onnb8cq/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/5onnb8cq/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/5onnb8cq/protect.json: '{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}'
  my project/.git/ralph/loops/5onnb8cq/seal.json: '{"verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"review":true,"accept":[],"plan":null,"until_moved":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","trusted_bots":[],"host_args":[]}'
  my project/.git/ralph/loops/5onnb8cq/spare-.md: |
    ---
    version: 1
    active: false
    session_id: "runner-85f2de44-cf3e-4b62-adcb-d517ca76ec18"
    iteration: 2
    max_iterations: 30
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:15.692Z
    id: "5onnb8cq"
    status: "completed"
    reason: "promise"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    review: true
    host: "claude"
    owner: {"process":{"pid":99999999,"born":"118038"},"headless":true}
    clock: 1181525
    base: {"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"a6cdf6e79fe12ed82f1feac35226b54196430314","clean":true}
    elapsed_ms: 775
    handed_at: 1798209676174
    tokens: 360
    cost: 0.0024
    last: {"iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":454,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"a6cdf6e79fe12ed82f1feac35226b54196430314"}}
    phase: "between"
    signal: {"kind":"promise"}
    reviewed: "fc526dff643af1e4ae5d139536e3a4e4e3a4b361c60de432720513539fc79099"
    evidence: [{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"protect","result":"pass","detail":"1 file unchanged","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"guard","result":"pass","detail":"no test was weakened","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c"},{"gate":"verify","result":"pass","detail":"node check.js","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"checks-2.log"},{"gate":"review","result":"pass","detail":"It does what was asked.","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","log":"review-2.log"}]
    ---

    Build it
  my project/.git/refs/heads/main: |
    a6cdf6e79fe12ed82f1feac35226b54196430314
  my project/.git/refs/ralph/5onnb8cq/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/5onnb8cq/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/5onnb8cq/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/ralph/5onnb8cq/undo-1: |
    f86a2b578c7a1a91de37754639d77618a168d257
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
