# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: y1pjzy0p
  name: old
  status: paused
  reason: blocked
  iteration: 4
  max_iterations: 10
  session_id: runner-47763839-731c-4307-a70b-e509297238eb
  started_at: 2026-12-29T05:51:47.836Z
  detail: "The agent is blocked: no key"
  archived: false
  folder: __HOME__/my project
  prompt: Shrink it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 10517
  tokens: 480
  cost: 0.0032
  plan: null
  tasks: []
  score:
    start: 100
    best: 80
    iteration: 3
    unit: ""
    noise: 0
    better: lower
    target: null
    files_are_best: true
    tries:
      - iteration: 1
        outcome: kept
        value: 90
      - iteration: 2
        outcome: no-gain
        value: 95
      - iteration: 3
        outcome: kept
        value: 80
  gates:
    - gate: claim
      result: pause
      detail: "The agent is blocked: no key"
      content: b035ee3a8270b60956287f7dbcf05f3744a93249
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:51:51.807Z
    agent: claude
    ms: 1214
    tokens: 120
    cost: 0.0008
    files:
      - path: size.txt
        added: 1
        removed: 1
    gates:
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: 66961cda02e8be3925a83c91475816dff376163e
        log: checks-1.log
      - gate: score
        result: pass
        detail: 100 to 90 (-10%)
        content: 66961cda02e8be3925a83c91475816dff376163e
        log: score-1.log
    words: Tried 90.
  - iteration: 2
    ended_at: 2026-12-29T05:51:55.150Z
    agent: claude
    ms: 3343
    tokens: 120
    cost: 0.0008
    files:
      - path: size.txt
        added: 1
        removed: 1
    gates:
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: 19106bb4de029e1225c1fa4a4d4d7708dad9809e
        log: checks-2.log
      - gate: score
        result: retry
        detail: "no gain: 95 against the best's 90"
        content: 19106bb4de029e1225c1fa4a4d4d7708dad9809e
        log: score-2.log
    words: Tried 95.
  - iteration: 3
    ended_at: 2026-12-29T05:51:58.587Z
    agent: claude
    ms: 3438
    tokens: 120
    cost: 0.0007999999999999997
    files:
      - path: size.txt
        added: 1
        removed: 1
    gates:
      - gate: verify
        result: pass
        detail: test ! -e broken
        content: b035ee3a8270b60956287f7dbcf05f3744a93249
        log: checks-3.log
      - gate: score
        result: pass
        detail: 90 to 80 (-11.1%)
        content: b035ee3a8270b60956287f7dbcf05f3744a93249
        log: score-3.log
    words: Tried 80.
  - iteration: 4
    ended_at: 2026-12-29T05:52:01.071Z
    agent: claude
    ms: 2483
    tokens: 120
    cost: 0.0008000000000000004
    files: []
    gates:
      - gate: claim
        result: pause
        detail: "The agent is blocked: no key"
        content: b035ee3a8270b60956287f7dbcf05f3744a93249
    words: <blocked>no key</blocked>
diff: |2
   size.txt | 2 +-
   1 file changed, 1 insertion(+), 1 deletion(-)

  diff --git a/size.txt b/size.txt
  index 105d7d9..e3f1e9b 100644
  --- a/size.txt
  +++ b/size.txt
  @@ -1 +1 @@
  -100
  \ No newline at end of file
  +80
  \ No newline at end of file
files:
  .fake-host/1798523511372-25149.json: '{"messages":[{"role":"user","content":"Shrink it\n\n[Ralph, iteration 1 of 10] Improve the score. The loop runs until its limits; no promise ends it.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nThe score is the last number that `node size.js` prints, and lower is better. Best so far: 100 (at the start 100, no noise).\nTry one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.\nImprove what is measured, and leave the way in which it is measured alone.\nA try that changes one of these is not kept: size.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken\n- node size.js"},{"role":"assistant","content":[{"type":"text","text":"Tried 90."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523514690-25548.json: '{"messages":[{"role":"user","content":"Shrink it\n\n[Ralph, iteration 2 of 10] Improve the score. The loop runs until its limits; no promise ends it.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nThese checks must pass:\n- test ! -e broken\nThe score is the last number that `node size.js` prints, and lower is better. Best so far: 90 (at the start 100, no noise).\nTry one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.\nImprove what is measured, and leave the way in which it is measured alone.\nA try that changes one of these is not kept: size.js\nTried so far. Do not repeat these:\n```text\n- Iteration 1, kept (100 to 90 (-10%)): Tried 90.\n```\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nTried 90.\n```\nYour last try was kept: 100 to 90 (-10%).\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- test ! -e broken\n- node size.js"},{"role":"assistant","content":[{"type":"text","text":"Tried 95."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798523518082-25885.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Shrink it\\n\\n[Ralph, iteration 3 of 10] Improve the score. The loop runs until its limits; no promise ends it.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nThese checks must pass:\\n- test ! -e broken\\nThe score is the last number that `node size.js` prints, and lower is better. Best so far: 90 (at the start 100, no noise).\\nTry one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.\\nImprove what is measured, and leave the way in which it is measured alone.\\nA try that changes one of these is not kept: size.js\\nTried so far. Do not repeat these:\\n```text\\n- Iteration 1, kept (100 to 90 (-10%)): Tried 90.\\n- Iteration 2, set aside (no gain: 95 against the best's 90): Tried 95.\\n```\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nHand-off from iteration 2:\\n```text\\nTried 95.\\n```\\nYour last try was set aside (no gain: 95 against the best's 90), and the files are the best ones again.\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\\n- node size.js\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"Tried 80.\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  .fake-host/1798523520770-26173.json: "{\"messages\":[{\"role\":\"user\",\"content\":\"Shrink it\\n\\n[Ralph, iteration 4 of 10] Improve the score. The loop runs until its limits; no promise ends it.\\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\\nNobody may be watching, so decide what you reasonably can yourself.\\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\\nThese checks must pass:\\n- test ! -e broken\\nThe score is the last number that `node size.js` prints, and lower is better. Best so far: 80 (at the start 100, no noise).\\nTry one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.\\nImprove what is measured, and leave the way in which it is measured alone.\\nA try that changes one of these is not kept: size.js\\nTried so far. Do not repeat these:\\n```text\\n- Iteration 1, kept (100 to 90 (-10%)): Tried 90.\\n- Iteration 2, set aside (no gain: 95 against the best's 90): Tried 95.\\n- Iteration 3, kept (90 to 80 (-11.1%)): Tried 80.\\n```\\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\\nHand-off from iteration 3:\\n```text\\nTried 80.\\n```\\nYour last try was kept: 90 to 80 (-11.1%).\\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\\n- test ! -e broken\\n- node size.js\"},{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"<blocked>no key</blocked>\"}]}],\"usage\":{\"inputTokens\":100,\"outputTokens\":20}}"
  my project/.claude/ralph-loop-y1pjzy0p.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-47763839-731c-4307-a70b-e509297238eb"
    iteration: 4
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T05:51:47.836Z
    id: "y1pjzy0p"
    status: "paused"
    reason: "blocked"
    name: "old"
    verify: [{"run":"test ! -e broken"}]
    minimize: "node size.js"
    host: "claude"
    prompted_at: 2026-12-29T05:52:00.873Z
    ---

    Shrink it
  my project/.claude/ralph/y1pjzy0p/baseline-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/y1pjzy0p/checks-1.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/y1pjzy0p/checks-2.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/y1pjzy0p/checks-3.log: |
    
    $ test ! -e broken
  my project/.claude/ralph/y1pjzy0p/journal.jsonl: |
    {"at":"2026-12-29T05:51:50.805Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-47763839-731c-4307-a70b-e509297238eb","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:51:47.836Z","id":"y1pjzy0p","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"minimize":"node size.js","host":"claude","prompt":"Shrink it","base":{"tree":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","content":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3","clean":true}}}
    {"at":"2026-12-29T05:51:51.807Z","type":"iteration","iteration":1,"words":"Tried 90.","elapsed_ms":1214,"tokens":120,"cost":0.0008,"good":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","snapshot":{"tree":"66961cda02e8be3925a83c91475816dff376163e","content":"66961cda02e8be3925a83c91475816dff376163e","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:51:54.022Z","type":"note","iteration":1,"text":"Kept iteration 1: 100 to 90 (-10%)."}
    {"at":"2026-12-29T05:51:54.102Z","type":"gates","iteration":1,"evidence":[{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"66961cda02e8be3925a83c91475816dff376163e","log":"checks-1.log"},{"gate":"score","result":"pass","detail":"100 to 90 (-10%)","content":"66961cda02e8be3925a83c91475816dff376163e","log":"score-1.log"}]}
    {"at":"2026-12-29T05:51:55.150Z","type":"iteration","iteration":2,"words":"Tried 95.","elapsed_ms":4557,"tokens":240,"cost":0.0016,"good":"66961cda02e8be3925a83c91475816dff376163e","snapshot":{"tree":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","content":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:51:57.086Z","type":"gates","iteration":2,"evidence":[{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","log":"checks-2.log"},{"gate":"score","result":"retry","detail":"no gain: 95 against the best's 90","content":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","log":"score-2.log"}]}
    {"at":"2026-12-29T05:51:57.086Z","type":"note","iteration":2,"text":"Iteration 2 is not kept, and the best files are back."}
    {"at":"2026-12-29T05:51:57.086Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: size.txt. To see that: ralph diff y1pjzy0p aside-2"}
    {"at":"2026-12-29T05:51:57.524Z","type":"move","iteration":2,"name":"aside-2","from":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","to":"66961cda02e8be3925a83c91475816dff376163e","tree":"66961cda02e8be3925a83c91475816dff376163e"}
    {"at":"2026-12-29T05:51:58.587Z","type":"iteration","iteration":3,"words":"Tried 80.","elapsed_ms":7995,"tokens":360,"cost":0.0024,"good":"66961cda02e8be3925a83c91475816dff376163e","snapshot":{"tree":"b035ee3a8270b60956287f7dbcf05f3744a93249","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:52:00.204Z","type":"note","iteration":3,"text":"Kept iteration 3: 90 to 80 (-11.1%)."}
    {"at":"2026-12-29T05:52:00.288Z","type":"gates","iteration":3,"evidence":[{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","log":"checks-3.log"},{"gate":"score","result":"pass","detail":"90 to 80 (-11.1%)","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","log":"score-3.log"}]}
    {"at":"2026-12-29T05:52:01.071Z","type":"iteration","iteration":4,"words":"<blocked>no key</blocked>","elapsed_ms":10478,"tokens":480,"cost":0.0032,"good":"b035ee3a8270b60956287f7dbcf05f3744a93249","snapshot":{"tree":"b035ee3a8270b60956287f7dbcf05f3744a93249","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:52:01.110Z","type":"gates","iteration":4,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"b035ee3a8270b60956287f7dbcf05f3744a93249"}]}
    {"at":"2026-12-29T05:52:01.110Z","type":"status","iteration":4,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project/.claude/ralph/y1pjzy0p/score-0.log: |
    
    $ node size.js
    size: 100

    $ node size.js
    size: 100

    $ node size.js
    size: 100

    $ node size.js
    size: 100

    $ node size.js
    size: 100
  my project/.claude/ralph/y1pjzy0p/score-1.log: |
    
    $ node size.js
    size: 90
  my project/.claude/ralph/y1pjzy0p/score-2.log: |
    
    $ node size.js
    size: 95
  my project/.claude/ralph/y1pjzy0p/score-3.log: |
    
    $ node size.js
    size: 80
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
    base64: RElSQwAAAAIAAAACazNKch2vXEJrM0pyHa9cQgAA/gAAJp4mAACBpAAAAAAAAAAAAAAATYfCK8WCxzcLvRDCTx+L3nSzOFa0AAdzaXplLmpzAAAAazNKch2v+5RrM0pyHa/7lAAA/gAAJp4nAACBpAAAAAAAAAAAAAAAAxBdfZrTr8e7eKDexNgpiAgxYF37AAhzaXplLnR4dAAAVFJFRQAAABkAMiAwClXNqvawVf9NjVryldBNfeTg+MJmFpFOc71Nl/mo4ACM5caTqYxdOoo=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 0a90d0aa9c25b88e6effa291a35861f476e994f3 Test <test@example.invalid> 1798523506 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 0a90d0aa9c25b88e6effa291a35861f476e994f3 Test <test@example.invalid> 1798523506 +0000	commit (initial): Start
  my project/.git/objects/0a/90d0aa9c25b88e6effa291a35861f476e994f3:
    base64: eAGVjUEKAjEMAD33FbkLkq1Ntwsi/kE/EJsUC1tXahSf7+IPnMPchslLa9VgiLixrgpEWZhLvCJRKUGSEBc/kWCQUTQolpR9jI5fdls6XPRpcLDVJ/1we8y6q/c3z1WOMIxTIr8njLDFFZd/M9M/M3c27ua+Cl80mw==
  my project/.git/objects/0f/a6a7b088051e48b8dc94d598b7e324e6f691c9:
    base64: eAFLyslPUjBisDQAAA46Als=
  my project/.git/objects/10/5d7d9ad3afc7bb78a0dec4d829880831605dfb:
    base64: eAFLyslPUjBmMDQwAAAQsgKE
  my project/.git/objects/19/106bb4de029e1225c1fa4a4d4d7708dad9809e:
    base64: eAErKUpNVTA3ZDA0MDAzMVEozqxK1csqZmg/pH206bg5916BQ/7y3fdKNluEbUFWUlJRwjBhn8zdvncvJV9vjpL7e+fX1PL8nV0AbF0g5Q==
  my project/.git/objects/55/cdaaf6b055ff4d8d5af295d04d7de4e0f8c266:
    base64: eAErKUpNVTA3ZDA0MDAzMVEozqxK1csqZmg/pH206bg5916BQ/7y3fdKNluEbUFWUlJRwiAQWzvr8vrjuysW3DtyQ7ODwzAh9jcAXEkfNQ==
  my project/.git/objects/66/961cda02e8be3925a83c91475816dff376163e:
    base64: eAErKUpNVTA3ZDA0MDAzMVEozqxK1csqZmg/pH206bg5916BQ/7y3fdKNluEbUFWUlJRwsC/bPmGDlY5jx13plydsf2xyrNvE08CAFT0IAE=
  my project/.git/objects/87/c22bc582c7370bbd10c24f1f8bde74b33856b4:
    base64: eAFLyslPUjA3Z0jOzyvOz0nVy8lP11AvzqxKtVLXUShKLSzNLErVUE8rVtfUK0pNTHHLzEkNrsxLhqjRK6koASpTLy1JswAqKCnKzNXQ1LTmAgC/bBtW
  my project/.git/objects/90/be1cdd8eeee919ebb35a1efddcfa95776fb98a:
    base64: eAFLyslPUjBisDQFAA4/AmA=
  my project/.git/objects/b0/35ee3a8270b60956287f7dbcf05f3744a93249:
    base64: eAErKUpNVTA3ZDA0MDAzMVEozqxK1csqZmg/pH206bg5916BQ/7y3fdKNluEbUFWUlJRwvD448vtE0/4n5v6b6buIbeXjzRyWt4CAH1MIZQ=
  my project/.git/objects/e3/f1e9b791c84fce95fe992dc246e9e2286c84ed:
    base64: eAFLyslPUjBisDAAAA44Alo=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/y1pjzy0p/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/y1pjzy0p/git/config: |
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
  my project/.git/ralph/loops/y1pjzy0p/git/index:
    base64: RElSQwAAAAIAAAACazNKch2vXEJrM0pyHa9cQgAA/gAAJp4mAACBpAAAAAAAAAAAAAAATYfCK8WCxzcLvRDCTx+L3nSzOFa0AAdzaXplLmpzAAAAazNKfgyjDzRrM0p+DKMPNAAA/gAAJoh/AACBpAAAAAAAAAAAAAAAAuPx6beRyE/Olf6ZLcJG6eIobITtAAhzaXplLnR4dAAAVFJFRQAAABkAMiAwCrA17jqCcLYJVih/fbzwXzdEqTJJJQA+98neJXtrmY/sbts6Jk92GzA=
  my project/.git/ralph/loops/y1pjzy0p/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-y1pjzy0p.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[]}"
  my project/.git/ralph/loops/y1pjzy0p/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/y1pjzy0p/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/y1pjzy0p/git/manifests/19106bb4de029e1225c1fa4a4d4d7708dad9809e: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-y1pjzy0p.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"size.txt\"]}"
  my project/.git/ralph/loops/y1pjzy0p/git/manifests/55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266: "{\"leftOut\":[],\"ignored\":[\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":true}"
  my project/.git/ralph/loops/y1pjzy0p/git/manifests/66961cda02e8be3925a83c91475816dff376163e: "{\"leftOut\":[],\"ignored\":[\".claude/ralph/\",\".claude/ralph-loop-y1pjzy0p.local.md\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"size.txt\"],\"exact\":false}"
  my project/.git/ralph/loops/y1pjzy0p/git/manifests/b035ee3a8270b60956287f7dbcf05f3744a93249: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-y1pjzy0p.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[],\"exact\":false}"
  my project/.git/ralph/loops/y1pjzy0p/git/notices.json: '{"told":[],"allowance":104857592,"large":104857600}'
  my project/.git/ralph/loops/y1pjzy0p/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/y1pjzy0p/journal.jsonl: |
    {"at":"2026-12-29T05:51:50.805Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-47763839-731c-4307-a70b-e509297238eb","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T05:51:47.836Z","id":"y1pjzy0p","status":"running","reason":null,"name":"old","verify":[{"run":"test ! -e broken"}],"minimize":"node size.js","host":"claude","prompt":"Shrink it","base":{"tree":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","content":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3","clean":true}}}
    {"at":"2026-12-29T05:51:51.807Z","type":"iteration","iteration":1,"words":"Tried 90.","elapsed_ms":1214,"tokens":120,"cost":0.0008,"good":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","snapshot":{"tree":"66961cda02e8be3925a83c91475816dff376163e","content":"66961cda02e8be3925a83c91475816dff376163e","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:51:54.022Z","type":"note","iteration":1,"text":"Kept iteration 1: 100 to 90 (-10%)."}
    {"at":"2026-12-29T05:51:54.102Z","type":"gates","iteration":1,"evidence":[{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"66961cda02e8be3925a83c91475816dff376163e","log":"checks-1.log"},{"gate":"score","result":"pass","detail":"100 to 90 (-10%)","content":"66961cda02e8be3925a83c91475816dff376163e","log":"score-1.log"}]}
    {"at":"2026-12-29T05:51:55.150Z","type":"iteration","iteration":2,"words":"Tried 95.","elapsed_ms":4557,"tokens":240,"cost":0.0016,"good":"66961cda02e8be3925a83c91475816dff376163e","snapshot":{"tree":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","content":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:51:57.086Z","type":"gates","iteration":2,"evidence":[{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","log":"checks-2.log"},{"gate":"score","result":"retry","detail":"no gain: 95 against the best's 90","content":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","log":"score-2.log"}]}
    {"at":"2026-12-29T05:51:57.086Z","type":"note","iteration":2,"text":"Iteration 2 is not kept, and the best files are back."}
    {"at":"2026-12-29T05:51:57.086Z","type":"note","iteration":2,"text":"Set aside, with any edit of yours in them: size.txt. To see that: ralph diff y1pjzy0p aside-2"}
    {"at":"2026-12-29T05:51:57.524Z","type":"move","iteration":2,"name":"aside-2","from":"19106bb4de029e1225c1fa4a4d4d7708dad9809e","to":"66961cda02e8be3925a83c91475816dff376163e","tree":"66961cda02e8be3925a83c91475816dff376163e"}
    {"at":"2026-12-29T05:51:58.587Z","type":"iteration","iteration":3,"words":"Tried 80.","elapsed_ms":7995,"tokens":360,"cost":0.0024,"good":"66961cda02e8be3925a83c91475816dff376163e","snapshot":{"tree":"b035ee3a8270b60956287f7dbcf05f3744a93249","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:52:00.204Z","type":"note","iteration":3,"text":"Kept iteration 3: 90 to 80 (-11.1%)."}
    {"at":"2026-12-29T05:52:00.288Z","type":"gates","iteration":3,"evidence":[{"gate":"verify","result":"pass","detail":"test ! -e broken","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","log":"checks-3.log"},{"gate":"score","result":"pass","detail":"90 to 80 (-11.1%)","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","log":"score-3.log"}]}
    {"at":"2026-12-29T05:52:01.071Z","type":"iteration","iteration":4,"words":"<blocked>no key</blocked>","elapsed_ms":10478,"tokens":480,"cost":0.0032,"good":"b035ee3a8270b60956287f7dbcf05f3744a93249","snapshot":{"tree":"b035ee3a8270b60956287f7dbcf05f3744a93249","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"}
    {"at":"2026-12-29T05:52:01.110Z","type":"gates","iteration":4,"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"b035ee3a8270b60956287f7dbcf05f3744a93249"}]}
    {"at":"2026-12-29T05:52:01.110Z","type":"status","iteration":4,"status":"paused","reason":"blocked","detail":"The agent is blocked: no key"}
  my project/.git/ralph/loops/y1pjzy0p/loop.json: |
    {"checksum":1977629658,"value":{"version":2,"folder":"../../../..","loop":{"id":"y1pjzy0p","status":"paused","reason":"blocked","prompt":"Shrink it","started_at":"2026-12-29T05:51:47.836Z","iteration":4,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"test ! -e broken"}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":"node size.js","maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"The agent is blocked: no key","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-47763839-731c-4307-a70b-e509297238eb","process":{"pid":99999999,"born":"325567"},"agent_edits_state":false,"cursor":null,"handed_at":1798523520873,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":10517,"clock":3270065,"tokens":480,"cost":0.0032},"work":{"base":{"tree":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","content":"55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3","clean":true},"last":{"iteration":4,"words":"<blocked>no key</blocked>","elapsed_ms":10478,"tokens":480,"cost":0.0032,"good":"b035ee3a8270b60956287f7dbcf05f3744a93249","snapshot":{"tree":"b035ee3a8270b60956287f7dbcf05f3744a93249","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"agent":"claude"},"good":{"tree":"b035ee3a8270b60956287f7dbcf05f3744a93249","content":"b035ee3a8270b60956287f7dbcf05f3744a93249","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3","branch":"refs/heads/main"},"move":null,"unchanged":1,"signal":{"kind":"blocked","text":"no key"},"evidence":[{"gate":"claim","result":"pause","detail":"The agent is blocked: no key","content":"b035ee3a8270b60956287f7dbcf05f3744a93249"}]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":["You reported being blocked, and the person has resumed the loop. See whether the obstacle is gone."],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"score":{"start":100,"unit":"","noise":0,"best":{"value":80,"runs":[80],"tree":"b035ee3a8270b60956287f7dbcf05f3744a93249","iteration":3,"head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},"tries":[{"iteration":1,"outcome":"kept","value":90,"why":"100 to 90 (-10%)","what":"Tried 90.","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},{"iteration":2,"outcome":"no-gain","value":95,"why":"no gain: 95 against the best's 90","what":"Tried 95.","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"},{"iteration":3,"outcome":"kept","value":80,"why":"90 to 80 (-11.1%)","what":"Tried 80.","head":"0a90d0aa9c25b88e6effa291a35861f476e994f3"}],"misses":0,"held":["size.js"],"unfollowed":{}}}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-47763839-731c-4307-a70b-e509297238eb\"\niteration: 4\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:51:47.836Z\nid: \"y1pjzy0p\"\nstatus: \"paused\"\nreason: \"blocked\"\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nminimize: \"node size.js\"\nhost: \"claude\"\nprompted_at: 2026-12-29T05:52:00.873Z\n---\n\nShrink it\n","---\nversion: 2\nactive: true\nsession_id: \"runner-47763839-731c-4307-a70b-e509297238eb\"\niteration: 4\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T05:51:47.836Z\nid: \"y1pjzy0p\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"test ! -e broken\"}]\nminimize: \"node size.js\"\nhost: \"claude\"\nprompted_at: 2026-12-29T05:52:00.873Z\n---\n\nShrink it\n"]}}
  my project/.git/ralph/loops/y1pjzy0p/results/4bdabcc84eb932b4c16513c64fe6bdab.json: |
    {"checksum":3833315263,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":275.98681640625,"log":"__HOME__/my project/.claude/ralph/y1pjzy0p/baseline-1.log","output":"","tries":1}}
  my project/.git/ralph/loops/y1pjzy0p/results/89aa439de891c6a88c43951b158a3886.json: |
    {"checksum":644436644,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":227.987060546875,"log":"__HOME__/my project/.claude/ralph/y1pjzy0p/checks-2.log","output":"","tries":1,"changed":[],"content":"19106bb4de029e1225c1fa4a4d4d7708dad9809e"}}
  my project/.git/ralph/loops/y1pjzy0p/results/e29d5e3fe81c584b8802b2efb2f61175.json: |
    {"checksum":3039968383,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":91.987060546875,"log":"__HOME__/my project/.claude/ralph/y1pjzy0p/checks-3.log","output":"","tries":1,"changed":[],"content":"b035ee3a8270b60956287f7dbcf05f3744a93249"}}
  my project/.git/ralph/loops/y1pjzy0p/results/fcc2e74d6dda0d2e3e7c1b8c5b30c76e.json: |
    {"checksum":395155457,"value":{"code":0,"timedOut":false,"command":"test ! -e broken","passed":true,"ms":113.98681640625,"log":"__HOME__/my project/.claude/ralph/y1pjzy0p/checks-1.log","output":"","tries":1,"changed":[],"content":"66961cda02e8be3925a83c91475816dff376163e"}}
  my project/.git/refs/heads/main: |
    0a90d0aa9c25b88e6effa291a35861f476e994f3
  my project/.git/refs/ralph/y1pjzy0p/0: |
    55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266
  my project/.git/refs/ralph/y1pjzy0p/1: |
    66961cda02e8be3925a83c91475816dff376163e
  my project/.git/refs/ralph/y1pjzy0p/2: |
    19106bb4de029e1225c1fa4a4d4d7708dad9809e
  my project/.git/refs/ralph/y1pjzy0p/3: |
    b035ee3a8270b60956287f7dbcf05f3744a93249
  my project/.git/refs/ralph/y1pjzy0p/4: |
    b035ee3a8270b60956287f7dbcf05f3744a93249
  my project/.git/refs/ralph/y1pjzy0p/aside-2: |
    19106bb4de029e1225c1fa4a4d4d7708dad9809e
  my project/.git/refs/ralph/y1pjzy0p/aside-2-to: |
    66961cda02e8be3925a83c91475816dff376163e
  my project/.git/refs/ralph/y1pjzy0p/best: |
    b035ee3a8270b60956287f7dbcf05f3744a93249
  my project/.git/refs/ralph/y1pjzy0p/best-was-55cdaaf6: |
    55cdaaf6b055ff4d8d5af295d04d7de4e0f8c266
  my project/.git/refs/ralph/y1pjzy0p/best-was-66961cda: |
    66961cda02e8be3925a83c91475816dff376163e
  my project/.git/refs/ralph/y1pjzy0p/latest: |
    66961cda02e8be3925a83c91475816dff376163e
  my project/.git/refs/tags: null
  my project/size.js: |
    console.log('size:', require('fs').readFileSync('size.txt', 'utf8').trim());
  my project/size.txt: "80"
