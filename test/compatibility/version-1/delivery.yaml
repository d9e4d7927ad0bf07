# Written by record.mjs from what commit ff5f5a4 did. Do not edit.
status:
  id: timfaqvo
  name: old
  status: paused
  reason: waiting
  iteration: 2
  max_iterations: 10
  session_id: runner-ede1aefc-5bcf-45f3-b8a2-d6f691b5be54
  started_at: 2026-12-25T14:41:23.926Z
  detail: "It waited 1s for CI: test."
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 1606
  tokens: 240
  cost: 0.0016
  plan: null
  gates:
    - gate: claim
      result: pass
      detail: the agent promised COMPLETE
      content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
    - gate: pull request
      result: pass
      detail: https://github.com/acme/shop/pull/1 at 6463c8b
      content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
    - gate: ci
      result: wait
      detail: "CI: test"
      content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
  findings: []
  approval: null
  pull_request: https://github.com/acme/shop/pull/1
log:
  - iteration: 1
    ended_at: 2026-12-25T14:41:24.348Z
    ms: 131
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-25T14:41:24.461Z
    ms: 109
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
        content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
      - gate: pull request
        result: pass
        detail: https://github.com/acme/shop/pull/1 at 6463c8b
        content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
      - gate: ci
        result: wait
        detail: "CI: test"
        content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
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
pulls:
  - title: old
    body: |-
      <!-- ralph -->

      ## What was asked
      ```text
      Build it
      ```

      ## Gates passed at 6463c8b51f3e4841d01006373aa7b98456751af6
      ```text
        claim  passed  33e05f9  the agent promised COMPLETE
      ```

      Ralph loop timfaqvo, 2 iterations.

      <!-- /ralph -->
    base: main
    draft: false
    branch: ralph/timfaqvo
    number: 1
    state: open
    merged_at: null
files:
  .fake-host/1798209684300-25563.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 10] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nStay on the branch ralph/timfaqvo. Ralph pushes it and handles the pull request; do neither.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next."},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798209684414-25578.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 10] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nStay on the branch ralph/timfaqvo. Ralph pushes it and handles the pull request; do neither.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```"},{"role":"assistant","content":[{"type":"text","text":"<promise>COMPLETE</promise>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph-loop-timfaqvo.local.md: |
    ---
    version: 1
    active: false
    session_id: "runner-ede1aefc-5bcf-45f3-b8a2-d6f691b5be54"
    iteration: 2
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:23.926Z
    id: "timfaqvo"
    status: "paused"
    reason: "waiting"
    name: "old"
    deliver: "pr"
    merge: "auto"
    max_wait: "1s"
    host: "claude"
    ci_grace: "0"
    owner: {"process":{"pid":99999999,"born":"118868"},"headless":true}
    clock: 1190798
    base: {"tree":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","content":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","head":"925ff6393317fcee394c4f78f998f1fd772a9bec","clean":true}
    delivery: {"remote":"origin","repository":"github.com/acme/shop","base":"main","branch":"ralph/timfaqvo","number":1,"url":"https://github.com/acme/shop/pull/1","pushed":{"commit":"6463c8b51f3e4841d01006373aa7b98456751af6","at":1798209684739},"asked_to_commit":false,"checked":"6463c8b51f3e4841d01006373aa7b98456751af6"}
    elapsed_ms: 1606
    handed_at: 1798209684435
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":240,"tokens":240,"cost":0.0016,"snapshot":{"tree":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","head":"6463c8b51f3e4841d01006373aa7b98456751af6"}}
    phase: "judging"
    signal: {"kind":"promise"}
    detail: "It waited 1s for CI: test."
    evidence: [{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"pull request","result":"pass","detail":"https://github.com/acme/shop/pull/1 at 6463c8b","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"ci","result":"wait","detail":"CI: test","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"}]
    ---

    Build it
  my project/.claude/ralph.yaml: |
    ci_grace: 0
  my project/.claude/ralph/timfaqvo/journal.jsonl: |
    {"at":"2026-12-25T14:41:24.228Z","type":"start","loop":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[],"verify_timeout":"10m","protect":[],"review":false,"accept":[],"plan":null,"until_moved":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"pr","autofix":"none","merge":"auto","max_wait":"1s","host":"claude","context":"fresh","iteration_timeout":"1h","background_wait":"1m","ci_grace":"0","trusted_bots":[],"checkpoints":true,"notify":true,"detail":"","archived":false,"phase":"between","owner":{"process":{"pid":99999999,"born":"118868"},"headless":true},"handed_at":0,"yielded":false,"wake_at":0,"cursor":null,"host_args":[],"preset":null,"elapsed_ms":0,"clock":1189192,"tokens":0,"cost":0,"base":{"tree":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","content":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","head":"925ff6393317fcee394c4f78f998f1fd772a9bec","clean":true},"last":null,"unchanged":0,"signal":{"kind":"none"},"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","evidence":[],"findings":[],"findings_sent":[],"timeouts":0,"reviewed":"","approval":null,"approved":"","delivery":{"remote":"origin","repository":"github.com/acme/shop","base":"main","branch":"ralph/timfaqvo"},"status":"running","reason":null,"session_id":"runner-ede1aefc-5bcf-45f3-b8a2-d6f691b5be54","iteration":0,"id":"timfaqvo","prompt":"Build it","started_at":"2026-12-25T14:41:23.926Z"}}
    {"at":"2026-12-25T14:41:24.348Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":131,"tokens":120,"cost":0.0008,"snapshot":{"tree":"685ca4a4d2f237477a9f805164b5799c437fa7b7","content":"685ca4a4d2f237477a9f805164b5799c437fa7b7","head":"925ff6393317fcee394c4f78f998f1fd772a9bec"}}
    {"at":"2026-12-25T14:41:24.461Z","type":"iteration","iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":240,"tokens":240,"cost":0.0016,"snapshot":{"tree":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","head":"925ff6393317fcee394c4f78f998f1fd772a9bec"}}
    {"at":"2026-12-25T14:41:25.824Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"pull request","result":"pass","detail":"https://github.com/acme/shop/pull/1 at 6463c8b","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"ci","result":"wait","detail":"CI: test","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"}]}
    {"at":"2026-12-25T14:41:25.824Z","type":"status","iteration":2,"status":"paused","reason":"waiting","detail":"It waited 1s for CI: test."}
  my project/.git/COMMIT_EDITMSG: |
    old

    Ralph loop timfaqvo, iteration 2.
  my project/.git/FETCH_HEAD: |
    925ff6393317fcee394c4f78f998f1fd772a9bec		branch 'main' of __HOME__/shop
  my project/.git/HEAD: |
    ref: refs/heads/ralph/timfaqvo
  my project/.git/branches: null
  my project/.git/config: |
    [core]
    	repositoryformatversion = 0
    	filemode = true
    	bare = false
    	logallrefupdates = true
    [url "__HOME__/shop.git"]
    	insteadOf = https://github.com/acme/shop.git
    [remote "origin"]
    	url = https://github.com/acme/shop.git
    	fetch = +refs/heads/*:refs/remotes/origin/*
  my project/.git/index:
    base64: RElSQwAAAAIAAAAEay6AkyXx6nlrLoCTJfHqeQAA/gAAJKUjAACBpAAAAAAAAAAAAAAADKPsXgQuOGR8TjRUo21RQ80NeGPJABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugJMl8ep5ay6AkyXx6nkAAP4AACShkwAAgaQAAAAAAAAAAAAAAB9o5VKWw/nb/D532pIybWltvRMaxgAGYWRkLmpzAAAAAGsugJMl8ep5ay6AkyXx6nkAAP4AACSk3gAAgaQAAAAAAAAAAAAAALOrghqRxrztmYY/sJK4wZRllkf0ngAQdGVzdC9hZGQudGVzdC5qcwAAay6AlBlino5rLoCUGWKejgAA/gAAJKU0AACBpAAAAAAAAAAAAAAAAdgmPumGBZTSgGsN/Rv9F1KLC6KkAAh3b3JrLnR4dAAAVFJFRQAAAFYANCAyCjPgX5iof0+i9c1YaddoFeB8OOAndGVzdAAxIDAKq9/xS8mDA2Y2ewwVJrwrQsAxpWYuY2xhdWRlADEgMApU4KaLYwcIdd14vawnI/7kI9e0C8sNz1QtIE95F0haYJEbXhrNSUqN
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 925ff6393317fcee394c4f78f998f1fd772a9bec Test <test@example.invalid> 1798209683 +0000	commit (initial): Start
    925ff6393317fcee394c4f78f998f1fd772a9bec 925ff6393317fcee394c4f78f998f1fd772a9bec Test <test@example.invalid> 1798209684 +0000	checkout: moving from main to ralph/timfaqvo
    925ff6393317fcee394c4f78f998f1fd772a9bec 6463c8b51f3e4841d01006373aa7b98456751af6 Test <test@example.invalid> 1798209684 +0000	commit: old
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 925ff6393317fcee394c4f78f998f1fd772a9bec Test <test@example.invalid> 1798209683 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/ralph/timfaqvo: |
    0000000000000000000000000000000000000000 925ff6393317fcee394c4f78f998f1fd772a9bec Test <test@example.invalid> 1798209684 +0000	branch: Created from HEAD
    925ff6393317fcee394c4f78f998f1fd772a9bec 6463c8b51f3e4841d01006373aa7b98456751af6 Test <test@example.invalid> 1798209684 +0000	commit: old
  my project/.git/logs/refs/remotes/origin/main: |
    0000000000000000000000000000000000000000 925ff6393317fcee394c4f78f998f1fd772a9bec Test <test@example.invalid> 1798209683 +0000	update by push
  my project/.git/logs/refs/remotes/origin/ralph/timfaqvo: |
    0000000000000000000000000000000000000000 6463c8b51f3e4841d01006373aa7b98456751af6 Test <test@example.invalid> 1798209684 +0000	update by push
  my project/.git/objects/33/e05f98a87f4fa2f5cd5869d76815e07c38e027:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGG4oWb3so11yqWGbN6/0n/Fg7q5Fy0BAFn7OA4=
  my project/.git/objects/54/e0a68b63070875dd78bdac2723fee423d7b40b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYVj8Jo5FzyKlxs8kZHFuoPNZ3orkkwBNKQ+y
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/64/63c8b51f3e4841d01006373aa7b98456751af6:
    base64: eAGVjk1KBDEQRl3nFLVXhvx2pUBkziBeoEyqmEC607aZwePbeAO/xdu9x1fGurYJPrqneYhACGKTUuaMGpW9plJTXqjikl0SiyVksR7NzodsE8gn1SVQCA61iASKJSpmJcrqtCJ6pk8phu/zNg74kO8Jr/PkVX543btc2vbg3uobOKTsLS05wrM9Z8rfuSn/1Mzo1Zh37vsN+hg7zLYqfz3GC7QzxrONDfzF/AJNtEzb
  my project/.git/objects/68/5ca4a4d2f237477a9f805164b5799c437fa7b7:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGEIW8Yqs2iDNsv7SVdFeeZ9Y3Cw2XgPAEocN1o=
  my project/.git/objects/68/e55296c3f9dbfc3e77da92326d696dbd131ac6:
    base64: eAFLyslPUjA2ZEitKMgvKinWS0xJUbBV0EjUUUjSVLC1U0hU0FVIsuYCAOz5Cp0=
  my project/.git/objects/92/5ff6393317fcee394c4f78f998f1fd772a9bec:
    base64: eAGVjUEKwjAQAD3nFXsXZLdNkyyI+Af9QEw2GGhsiav4fIs/cA5zGyYtrVUFcrjTLgKliIt0K0zExTJLcmVE4YCTeDtZyuhTHsTEl96XDld5Khx181k+sa2zHOrjHeeaT0Cew4Dswgh73DDpN1P5MzMXjV3NF8dUNCQ=
  my project/.git/objects/a3/ec5e042e38647c4e3454a36d5143cd0d7863c9:
    base64: eAFLyslPUjA0YkjOjE8vSkxOtVIw4AIAQlsF5A==
  my project/.git/objects/ab/821a91c6bced99863fb092b8c194659647f49e:
    base64: eAFljkEKwjAURF3nFLNLAiFFRUSlvUvaZFEpDeZ/V6V394d2obiYzZs3MP2Uexyvt8OQZ2IEolQYLUp6vceSjJ5zTPcNN8RlHFjbh9rsBZxktP75FX9rIcZfy/tGmH9StVTVjRZA2sFYtB0Whf2MlydhMtKak8PZOlxks0o+F7E60g==
  my project/.git/objects/ab/dff14bc9830366367b0c1526bc2b42c031a566:
    base64: eAErKUpNVTC2ZDA0MDAzMVFITEnRK0ktLtHLKmZY3SQ18dietzPb7DdM2nFwSuo09y/zAHxAE3Y=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/ff/e6a1bf9119f499ec6f30e9805e74541d07cd2e:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGE4pM5hkvJ71o+pMRMuTXIveReweqs7AF+4OUE=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/timfaqvo/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/timfaqvo/git/config: |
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
  my project/.git/ralph/loops/timfaqvo/git/index:
    base64: RElSQwAAAAIAAAAEay6AkyXx6nlrLoCTJfHqeQAA/gAAJKUjAACBpAAAAAAAAAAAAAAADKPsXgQuOGR8TjRUo21RQ80NeGPJABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGsugJMl8ep5ay6AkyXx6nkAAP4AACShkwAAgaQAAAAAAAAAAAAAAB9o5VKWw/nb/D532pIybWltvRMaxgAGYWRkLmpzAAAAAGsugJMl8ep5ay6AkyXx6nkAAP4AACSk3gAAgaQAAAAAAAAAAAAAALOrghqRxrztmYY/sJK4wZRllkf0ngAQdGVzdC9hZGQudGVzdC5qcwAAay6AlBlino5rLoCUGWKejgAA/gAAJKU0AACBpAAAAAAAAAAAAAAAAdgmPumGBZTSgGsN/Rv9F1KLC6KkAAh3b3JrLnR4dAAAVFJFRQAAAFYANCAyCjPgX5iof0+i9c1YaddoFeB8OOAndGVzdAAxIDAKq9/xS8mDA2Y2ewwVJrwrQsAxpWYuY2xhdWRlADEgMApU4KaLYwcIdd14vawnI/7kI9e0C8sNz1QtIE95F0haYJEbXhrNSUqN
  my project/.git/ralph/loops/timfaqvo/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/timfaqvo/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/timfaqvo/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/timfaqvo/seal.json: '{"verify":[],"protect":[],"review":false,"accept":[],"plan":null,"until_moved":null,"approve_each":false,"deliver":"pr","autofix":"none","merge":"auto","trusted_bots":[],"host_args":[]}'
  my project/.git/ralph/loops/timfaqvo/spare-.md: |
    ---
    version: 1
    active: false
    session_id: "runner-ede1aefc-5bcf-45f3-b8a2-d6f691b5be54"
    iteration: 2
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-25T14:41:23.926Z
    id: "timfaqvo"
    status: "paused"
    reason: "waiting"
    name: "old"
    deliver: "pr"
    merge: "auto"
    max_wait: "1s"
    host: "claude"
    ci_grace: "0"
    owner: {"process":{"pid":99999999,"born":"118868"},"headless":true}
    clock: 1190798
    base: {"tree":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","content":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","head":"925ff6393317fcee394c4f78f998f1fd772a9bec","clean":true}
    delivery: {"remote":"origin","repository":"github.com/acme/shop","base":"main","branch":"ralph/timfaqvo","number":1,"url":"https://github.com/acme/shop/pull/1","pushed":{"commit":"6463c8b51f3e4841d01006373aa7b98456751af6","at":1798209684739},"asked_to_commit":false,"checked":"6463c8b51f3e4841d01006373aa7b98456751af6"}
    elapsed_ms: 1606
    handed_at: 1798209684435
    tokens: 240
    cost: 0.0016
    last: {"iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":240,"tokens":240,"cost":0.0016,"snapshot":{"tree":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","head":"6463c8b51f3e4841d01006373aa7b98456751af6"}}
    phase: "judging"
    signal: {"kind":"promise"}
    detail: "It waited 1s for CI: test."
    evidence: [{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"pull request","result":"pass","detail":"https://github.com/acme/shop/pull/1 at 6463c8b","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"ci","result":"wait","detail":"CI: test","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"}]
    ---

    Build it
  my project/.git/refs/heads/main: |
    925ff6393317fcee394c4f78f998f1fd772a9bec
  my project/.git/refs/heads/ralph/timfaqvo: |
    6463c8b51f3e4841d01006373aa7b98456751af6
  my project/.git/refs/ralph/timfaqvo/0: |
    ffe6a1bf9119f499ec6f30e9805e74541d07cd2e
  my project/.git/refs/ralph/timfaqvo/1: |
    685ca4a4d2f237477a9f805164b5799c437fa7b7
  my project/.git/refs/ralph/timfaqvo/2: |
    33e05f98a87f4fa2f5cd5869d76815e07c38e027
  my project/.git/refs/remotes/origin/main: |
    925ff6393317fcee394c4f78f998f1fd772a9bec
  my project/.git/refs/remotes/origin/ralph/timfaqvo: |
    6463c8b51f3e4841d01006373aa7b98456751af6
  my project/.git/refs/tags: null
  my project/add.js: |
    exports.add = (a, b) => a - b;
  my project/test/add.test.js: |
    const assert = require('node:assert/strict');
    const { test } = require('node:test');
    const { add } = require('../add.js');

    test('adds', () => {
      assert.equal(add(2, 3), 5);
    });
  my project/work.txt: "2"
  shop.git/HEAD: |
    ref: refs/heads/main
  shop.git/branches: null
  shop.git/config: |
    [core]
    	repositoryformatversion = 0
    	filemode = true
    	bare = true
    [receive]
    	denyNonFastForwards = true
  shop.git/info/exclude: ""
  shop.git/objects/33/e05f98a87f4fa2f5cd5869d76815e07c38e027:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGG4oWb3so11yqWGbN6/0n/Fg7q5Fy0BAFn7OA4=
  shop.git/objects/54/e0a68b63070875dd78bdac2723fee423d7b40b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYVj8Jo5FzyKlxs8kZHFuoPNZ3orkkwBNKQ+y
  shop.git/objects/64/63c8b51f3e4841d01006373aa7b98456751af6:
    base64: eAGVjk1KBDEQRl3nFLVXhvx2pUBkziBeoEyqmEC607aZwePbeAO/xdu9x1fGurYJPrqneYhACGKTUuaMGpW9plJTXqjikl0SiyVksR7NzodsE8gn1SVQCA61iASKJSpmJcrqtCJ6pk8phu/zNg74kO8Jr/PkVX543btc2vbg3uobOKTsLS05wrM9Z8rfuSn/1Mzo1Zh37vsN+hg7zLYqfz3GC7QzxrONDfzF/AJNtEzb
  shop.git/objects/68/e55296c3f9dbfc3e77da92326d696dbd131ac6:
    base64: eAFLyslPUjA2ZEitKMgvKinWS0xJUbBV0EjUUUjSVLC1U0hU0FVIsuYCAOz5Cp0=
  shop.git/objects/92/5ff6393317fcee394c4f78f998f1fd772a9bec:
    base64: eAGVjUEKwjAQAD3nFXsXZLdNkyyI+Af9QEw2GGhsiav4fIs/cA5zGyYtrVUFcrjTLgKliIt0K0zExTJLcmVE4YCTeDtZyuhTHsTEl96XDld5Khx181k+sa2zHOrjHeeaT0Cew4Dswgh73DDpN1P5MzMXjV3NF8dUNCQ=
  shop.git/objects/a3/ec5e042e38647c4e3454a36d5143cd0d7863c9:
    base64: eAFLyslPUjA0YkjOjE8vSkxOtVIw4AIAQlsF5A==
  shop.git/objects/ab/821a91c6bced99863fb092b8c194659647f49e:
    base64: eAFljkEKwjAURF3nFLNLAiFFRUSlvUvaZFEpDeZ/V6V394d2obiYzZs3MP2Uexyvt8OQZ2IEolQYLUp6vceSjJ5zTPcNN8RlHFjbh9rsBZxktP75FX9rIcZfy/tGmH9StVTVjRZA2sFYtB0Whf2MlydhMtKak8PZOlxks0o+F7E60g==
  shop.git/objects/ab/dff14bc9830366367b0c1526bc2b42c031a566:
    base64: eAErKUpNVTC2ZDA0MDAzMVFITEnRK0ktLtHLKmZY3SQ18dietzPb7DdM2nFwSuo09y/zAHxAE3Y=
  shop.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  shop.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  shop.git/objects/ff/e6a1bf9119f499ec6f30e9805e74541d07cd2e:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGE4pM5hkvJ71o+pMRMuTXIveReweqs7AF+4OUE=
  shop.git/objects/info: null
  shop.git/objects/pack: null
  shop.git/refs/heads/main: |
    925ff6393317fcee394c4f78f998f1fd772a9bec
  shop.git/refs/heads/ralph/timfaqvo: |
    6463c8b51f3e4841d01006373aa7b98456751af6
  shop.git/refs/tags: null
