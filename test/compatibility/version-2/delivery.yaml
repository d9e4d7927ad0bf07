# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: 55pw86sr
  name: old
  status: paused
  reason: waiting
  iteration: 2
  max_iterations: 10
  session_id: runner-f6e5a7d5-fe02-4f38-99fd-04606dd68ec2
  started_at: 2026-12-29T10:40:57.690Z
  detail: "It waited 1s for CI: test."
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 1428
  tokens: 240
  cost: 0.0016
  plan: null
  tasks: []
  score: null
  gates:
    - gate: claim
      result: pass
      detail: the agent promised COMPLETE
      content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
    - gate: pull request
      result: pass
      detail: https://github.com/acme/shop/pull/1 at d1d90ca
      content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
    - gate: ci
      result: wait
      detail: "CI: test"
      content: 33e05f98a87f4fa2f5cd5869d76815e07c38e027
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: https://github.com/acme/shop/pull/1
log:
  - iteration: 1
    ended_at: 2026-12-29T10:40:58.143Z
    agent: claude
    ms: 158
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T10:40:58.230Z
    agent: claude
    ms: 85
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
        detail: https://github.com/acme/shop/pull/1 at d1d90ca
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

      **Unchecked: there is only the agent's word for it.**

      ## What was asked
      ```text
      Build it
      ```

      ## Gates passed at d1d90caeb05c4a1d476b11be5ff00040ac70c191
      ```text
        claim  passed  33e05f9  the agent promised COMPLETE
      ```

      Ralph loop 55pw86sr, 2 iterations.

      <!-- /ralph -->
    base: main
    draft: false
    repository: acme/shop
    owner: acme
    branch: ralph/55pw86sr
    number: 1
    state: open
    merged_at: null
files:
  .fake-host/1798540858104-5891.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 10] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nStay on the branch ralph/55pw86sr. Ralph pushes it and handles the pull request; do neither.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read."},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798540858191-5906.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 10] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nStay on the branch ralph/55pw86sr. Ralph pushes it and handles the pull request; do neither.\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```\nYou may read files, edit files here, and run commands that only read."},{"role":"assistant","content":[{"type":"text","text":"<promise>COMPLETE</promise>"}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph-loop-55pw86sr.local.md: |
    ---
    version: 2
    active: false
    session_id: "runner-f6e5a7d5-fe02-4f38-99fd-04606dd68ec2"
    iteration: 2
    max_iterations: 10
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T10:40:57.690Z
    id: "55pw86sr"
    status: "paused"
    reason: "waiting"
    name: "old"
    deliver: "pr"
    merge: "auto"
    max_wait: "1s"
    host: "claude"
    ci_grace: "0"
    prompted_at: 2026-12-29T10:40:58.206Z
    ---

    Build it
  my project/.claude/ralph.yaml: |
    ci_grace: 0
  my project/.claude/ralph/55pw86sr/journal.jsonl: |
    {"at":"2026-12-29T10:40:57.988Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-f6e5a7d5-fe02-4f38-99fd-04606dd68ec2","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:57.690Z","id":"55pw86sr","status":"running","reason":null,"name":"old","deliver":"pr","merge":"auto","max_wait":"1s","host":"claude","ci_grace":"0","prompt":"Build it","base":{"tree":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","content":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","head":"1d54b9086c6e18de0528748865aee0b578c6e265","clean":true}}}
    {"at":"2026-12-29T10:40:58.143Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":158,"tokens":120,"cost":0.0008,"snapshot":{"tree":"685ca4a4d2f237477a9f805164b5799c437fa7b7","content":"685ca4a4d2f237477a9f805164b5799c437fa7b7","head":"1d54b9086c6e18de0528748865aee0b578c6e265"},"agent":"claude"}
    {"at":"2026-12-29T10:40:58.230Z","type":"iteration","iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":243,"tokens":240,"cost":0.0016,"snapshot":{"tree":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","head":"1d54b9086c6e18de0528748865aee0b578c6e265"},"agent":"claude"}
    {"at":"2026-12-29T10:40:59.412Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"pull request","result":"pass","detail":"https://github.com/acme/shop/pull/1 at d1d90ca","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"ci","result":"wait","detail":"CI: test","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"}]}
    {"at":"2026-12-29T10:40:59.412Z","type":"status","iteration":2,"status":"paused","reason":"waiting","detail":"It waited 1s for CI: test."}
  my project/.git/COMMIT_EDITMSG: |
    old

    Ralph loop 55pw86sr, iteration 2.
  my project/.git/FETCH_HEAD: |
    1d54b9086c6e18de0528748865aee0b578c6e265		branch 'main' of __HOME__/shop
  my project/.git/HEAD: |
    ref: refs/heads/ralph/55pw86sr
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
    base64: RElSQwAAAAIAAAAEazOOOR2CujJrM445HYK6MgAA/gAAIOGPAACBpAAAAAAAAAAAAAAADKPsXgQuOGR8TjRUo21RQ80NeGPJABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjkdgroyazOOOR2CujIAAP4AACDhiwAAgaQAAAAAAAAAAAAAAB9o5VKWw/nb/D532pIybWltvRMaxgAGYWRkLmpzAAAAAGszjjkdgroyazOOOR2CujIAAP4AACDhjQAAgaQAAAAAAAAAAAAAALOrghqRxrztmYY/sJK4wZRllkf0ngAQdGVzdC9hZGQudGVzdC5qcwAAazOOOguvv41rM446C6+/jQAA/gAAIOGQAACBpAAAAAAAAAAAAAAAAdgmPumGBZTSgGsN/Rv9F1KLC6KkAAh3b3JrLnR4dAAAVFJFRQAAAFYANCAyCjPgX5iof0+i9c1YaddoFeB8OOAndGVzdAAxIDAKq9/xS8mDA2Y2ewwVJrwrQsAxpWYuY2xhdWRlADEgMApU4KaLYwcIdd14vawnI/7kI9e0Cx1IGRJ62j5KCdeX5P6yeyiw23Xl
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 1d54b9086c6e18de0528748865aee0b578c6e265 Test <test@example.invalid> 1798540857 +0000	commit (initial): Start
    1d54b9086c6e18de0528748865aee0b578c6e265 1d54b9086c6e18de0528748865aee0b578c6e265 Test <test@example.invalid> 1798540857 +0000	checkout: moving from main to ralph/55pw86sr
    1d54b9086c6e18de0528748865aee0b578c6e265 d1d90caeb05c4a1d476b11be5ff00040ac70c191 Test <test@example.invalid> 1798540858 +0000	commit: old
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 1d54b9086c6e18de0528748865aee0b578c6e265 Test <test@example.invalid> 1798540857 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/ralph/55pw86sr: |
    0000000000000000000000000000000000000000 1d54b9086c6e18de0528748865aee0b578c6e265 Test <test@example.invalid> 1798540857 +0000	branch: Created from HEAD
    1d54b9086c6e18de0528748865aee0b578c6e265 d1d90caeb05c4a1d476b11be5ff00040ac70c191 Test <test@example.invalid> 1798540858 +0000	commit: old
  my project/.git/logs/refs/remotes/origin/main: |
    0000000000000000000000000000000000000000 1d54b9086c6e18de0528748865aee0b578c6e265 Test <test@example.invalid> 1798540857 +0000	update by push
  my project/.git/logs/refs/remotes/origin/ralph/55pw86sr: |
    0000000000000000000000000000000000000000 d1d90caeb05c4a1d476b11be5ff00040ac70c191 Test <test@example.invalid> 1798540858 +0000	update by push
  my project/.git/objects/1d/54b9086c6e18de0528748865aee0b578c6e265:
    base64: eAGVjUsKAjEMQF33FNkLkmh/ARHvoBeobYqFqTPUKB7fwRv4Fm/3eHnuvSmQx40OEahVfKJbZSKullmyrwcUjugkWGepYMhlLya99D4PuMpT4airz/JJfZlk1x7vNLVyAgocncXoAmxxxeTfTOXPzFw0DTVfx7M0Jg==
  my project/.git/objects/33/e05f98a87f4fa2f5cd5869d76815e07c38e027:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGG4oWb3so11yqWGbN6/0n/Fg7q5Fy0BAFn7OA4=
  my project/.git/objects/54/e0a68b63070875dd78bdac2723fee423d7b40b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYVj8Jo5FzyKlxs8kZHFuoPNZ3orkkwBNKQ+y
  my project/.git/objects/56/a6051ca2b02b04ef92d5150c9ef600403cb1de:
    base64: eAFLyslPUjBkMAQAC9QCIg==
  my project/.git/objects/68/5ca4a4d2f237477a9f805164b5799c437fa7b7:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGEIW8Yqs2iDNsv7SVdFeeZ9Y3Cw2XgPAEocN1o=
  my project/.git/objects/68/e55296c3f9dbfc3e77da92326d696dbd131ac6:
    base64: eAFLyslPUjA2ZEitKMgvKinWS0xJUbBV0EjUUUjSVLC1U0hU0FVIsuYCAOz5Cp0=
  my project/.git/objects/a3/ec5e042e38647c4e3454a36d5143cd0d7863c9:
    base64: eAFLyslPUjA0YkjOjE8vSkxOtVIw4AIAQlsF5A==
  my project/.git/objects/ab/821a91c6bced99863fb092b8c194659647f49e:
    base64: eAFljkEKwjAURF3nFLNLAiFFRUSlvUvaZFEpDeZ/V6V394d2obiYzZs3MP2Uexyvt8OQZ2IEolQYLUp6vceSjJ5zTPcNN8RlHFjbh9rsBZxktP75FX9rIcZfy/tGmH9StVTVjRZA2sFYtB0Whf2MlydhMtKak8PZOlxks0o+F7E60g==
  my project/.git/objects/ab/dff14bc9830366367b0c1526bc2b42c031a566:
    base64: eAErKUpNVTC2ZDA0MDAzMVFITEnRK0ktLtHLKmZY3SQ18dietzPb7DdM2nFwSuo09y/zAHxAE3Y=
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/d1/d90caeb05c4a1d476b11be5ff00040ac70c191:
    base64: eAGVjkFuwyAQRbvmFLNPFQFmYCxFUc5Q9QITGCtI2CCbJD1+UW/Qv3ibr/f1Y13X3ME689F3EZgm0bjMxBQWt7BdMCYkP6fgyaDoECcSbYNqvMvWwSR091mTj14MpSFbCo7II4voOwYahfWo+NkfdYdvOTpc+uBNfnhtRc55e3HJ6QomzIROExKc9IiKf+e6/FNTtSSlvri0B5RaGyC2N/lj/4Q8xrjnuoE9q1+5KUtC
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/ff/e6a1bf9119f499ec6f30e9805e74541d07cd2e:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGE4pM5hkvJ71o+pMRMuTXIveReweqs7AF+4OUE=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/55pw86sr/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/55pw86sr/git/config: |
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
  my project/.git/ralph/loops/55pw86sr/git/index:
    base64: RElSQwAAAAIAAAAEazOOOR2CujJrM445HYK6MgAA/gAAIOGPAACBpAAAAAAAAAAAAAAADKPsXgQuOGR8TjRUo21RQ80NeGPJABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjkdgroyazOOOR2CujIAAP4AACDhiwAAgaQAAAAAAAAAAAAAAB9o5VKWw/nb/D532pIybWltvRMaxgAGYWRkLmpzAAAAAGszjjkdgroyazOOOR2CujIAAP4AACDhjQAAgaQAAAAAAAAAAAAAALOrghqRxrztmYY/sJK4wZRllkf0ngAQdGVzdC9hZGQudGVzdC5qcwAAazOOOguvv41rM446C6+/jQAA/gAAIOGQAACBpAAAAAAAAAAAAAAAAdgmPumGBZTSgGsN/Rv9F1KLC6KkAAh3b3JrLnR4dAAAVFJFRQAAAFYANCAyCjPgX5iof0+i9c1YaddoFeB8OOAndGVzdAAxIDAKq9/xS8mDA2Y2ewwVJrwrQsAxpWYuY2xhdWRlADEgMApU4KaLYwcIdd14vawnI/7kI9e0Cx1IGRJ62j5KCdeX5P6yeyiw23Xl
  my project/.git/ralph/loops/55pw86sr/git/index.json: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-55pw86sr.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"add.js\",\"test/add.test.js\",\"work.txt\"]}"
  my project/.git/ralph/loops/55pw86sr/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/55pw86sr/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/55pw86sr/git/manifests/33e05f98a87f4fa2f5cd5869d76815e07c38e027: "{\"leftOut\":[],\"ignored\":[\".claude/ralph-loop-55pw86sr.local.md\",\".claude/ralph/\"],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"add.js\",\"test/add.test.js\",\"work.txt\"],\"exact\":false}"
  my project/.git/ralph/loops/55pw86sr/git/manifests/685ca4a4d2f237477a9f805164b5799c437fa7b7: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"add.js\",\"test/add.test.js\",\"work.txt\"]}"
  my project/.git/ralph/loops/55pw86sr/git/manifests/ffe6a1bf9119f499ec6f30e9805e74541d07cd2e: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"add.js\",\"test/add.test.js\",\"work.txt\"],\"exact\":true}"
  my project/.git/ralph/loops/55pw86sr/git/notices.json: '{"told":[],"allowance":104857598,"large":104857600}'
  my project/.git/ralph/loops/55pw86sr/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/55pw86sr/journal.jsonl: |
    {"at":"2026-12-29T10:40:57.988Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-f6e5a7d5-fe02-4f38-99fd-04606dd68ec2","iteration":0,"max_iterations":10,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:57.690Z","id":"55pw86sr","status":"running","reason":null,"name":"old","deliver":"pr","merge":"auto","max_wait":"1s","host":"claude","ci_grace":"0","prompt":"Build it","base":{"tree":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","content":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","head":"1d54b9086c6e18de0528748865aee0b578c6e265","clean":true}}}
    {"at":"2026-12-29T10:40:58.143Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":158,"tokens":120,"cost":0.0008,"snapshot":{"tree":"685ca4a4d2f237477a9f805164b5799c437fa7b7","content":"685ca4a4d2f237477a9f805164b5799c437fa7b7","head":"1d54b9086c6e18de0528748865aee0b578c6e265"},"agent":"claude"}
    {"at":"2026-12-29T10:40:58.230Z","type":"iteration","iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":243,"tokens":240,"cost":0.0016,"snapshot":{"tree":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","head":"1d54b9086c6e18de0528748865aee0b578c6e265"},"agent":"claude"}
    {"at":"2026-12-29T10:40:59.412Z","type":"gates","iteration":2,"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"pull request","result":"pass","detail":"https://github.com/acme/shop/pull/1 at d1d90ca","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"ci","result":"wait","detail":"CI: test","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"}]}
    {"at":"2026-12-29T10:40:59.412Z","type":"status","iteration":2,"status":"paused","reason":"waiting","detail":"It waited 1s for CI: test."}
  my project/.git/ralph/loops/55pw86sr/loop.json: |
    {"checksum":4089715794,"value":{"version":2,"folder":"../../../..","loop":{"id":"55pw86sr","status":"paused","reason":"waiting","prompt":"Build it","started_at":"2026-12-29T10:40:57.690Z","iteration":2,"settings":{"max_iterations":10,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":[],"review":false,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"pr","autofix":"none","merge":"auto","max_wait":"1s","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"0","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"judging","detail":"It waited 1s for CI: test.","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-f6e5a7d5-fe02-4f38-99fd-04606dd68ec2","process":{"pid":99999999,"born":"134804"},"agent_edits_state":false,"cursor":null,"handed_at":1798540858206,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":1428,"clock":1349908,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","content":"ffe6a1bf9119f499ec6f30e9805e74541d07cd2e","head":"1d54b9086c6e18de0528748865aee0b578c6e265","clean":true},"last":{"iteration":2,"words":"<promise>COMPLETE</promise>","elapsed_ms":243,"tokens":240,"cost":0.0016,"snapshot":{"tree":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027","head":"d1d90caeb05c4a1d476b11be5ff00040ac70c191"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"promise"},"evidence":[{"gate":"claim","result":"pass","detail":"the agent promised COMPLETE","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"pull request","result":"pass","detail":"https://github.com/acme/shop/pull/1 at d1d90ca","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"},{"gate":"ci","result":"wait","detail":"CI: test","content":"33e05f98a87f4fa2f5cd5869d76815e07c38e027"}]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{"delivery":{"remote":"origin","repository":"github.com/acme/shop","base":"main","branch":"ralph/55pw86sr","number":1,"url":"https://github.com/acme/shop/pull/1","pushed":{"commit":"d1d90caeb05c4a1d476b11be5ff00040ac70c191","at":1798540858487},"asked_to_commit":false,"checked":"d1d90caeb05c4a1d476b11be5ff00040ac70c191","was_ready":true}}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-f6e5a7d5-fe02-4f38-99fd-04606dd68ec2\"\niteration: 2\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:57.690Z\nid: \"55pw86sr\"\nstatus: \"paused\"\nreason: \"waiting\"\nname: \"old\"\ndeliver: \"pr\"\nmerge: \"auto\"\nmax_wait: \"1s\"\nhost: \"claude\"\nci_grace: \"0\"\nprompted_at: 2026-12-29T10:40:58.206Z\n---\n\nBuild it\n","---\nversion: 2\nactive: true\nsession_id: \"runner-f6e5a7d5-fe02-4f38-99fd-04606dd68ec2\"\niteration: 2\nmax_iterations: 10\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:57.690Z\nid: \"55pw86sr\"\nstatus: \"running\"\nreason: null\nname: \"old\"\ndeliver: \"pr\"\nmerge: \"auto\"\nmax_wait: \"1s\"\nhost: \"claude\"\nci_grace: \"0\"\nprompted_at: 2026-12-29T10:40:58.206Z\n---\n\nBuild it\n"]}}
  my project/.git/refs/heads/main: |
    1d54b9086c6e18de0528748865aee0b578c6e265
  my project/.git/refs/heads/ralph/55pw86sr: |
    d1d90caeb05c4a1d476b11be5ff00040ac70c191
  my project/.git/refs/ralph/55pw86sr/0: |
    ffe6a1bf9119f499ec6f30e9805e74541d07cd2e
  my project/.git/refs/ralph/55pw86sr/1: |
    685ca4a4d2f237477a9f805164b5799c437fa7b7
  my project/.git/refs/ralph/55pw86sr/2: |
    33e05f98a87f4fa2f5cd5869d76815e07c38e027
  my project/.git/refs/remotes/origin/main: |
    1d54b9086c6e18de0528748865aee0b578c6e265
  my project/.git/refs/remotes/origin/ralph/55pw86sr: |
    d1d90caeb05c4a1d476b11be5ff00040ac70c191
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
  shop.git/objects/1d/54b9086c6e18de0528748865aee0b578c6e265:
    base64: eAGVjUsKAjEMQF33FNkLkmh/ARHvoBeobYqFqTPUKB7fwRv4Fm/3eHnuvSmQx40OEahVfKJbZSKullmyrwcUjugkWGepYMhlLya99D4PuMpT4airz/JJfZlk1x7vNLVyAgocncXoAmxxxeTfTOXPzFw0DTVfx7M0Jg==
  shop.git/objects/33/e05f98a87f4fa2f5cd5869d76815e07c38e027:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGG4oWb3so11yqWGbN6/0n/Fg7q5Fy0BAFn7OA4=
  shop.git/objects/54/e0a68b63070875dd78bdac2723fee423d7b40b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYVj8Jo5FzyKlxs8kZHFuoPNZ3orkkwBNKQ+y
  shop.git/objects/68/e55296c3f9dbfc3e77da92326d696dbd131ac6:
    base64: eAFLyslPUjA2ZEitKMgvKinWS0xJUbBV0EjUUUjSVLC1U0hU0FVIsuYCAOz5Cp0=
  shop.git/objects/a3/ec5e042e38647c4e3454a36d5143cd0d7863c9:
    base64: eAFLyslPUjA0YkjOjE8vSkxOtVIw4AIAQlsF5A==
  shop.git/objects/ab/821a91c6bced99863fb092b8c194659647f49e:
    base64: eAFljkEKwjAURF3nFLNLAiFFRUSlvUvaZFEpDeZ/V6V394d2obiYzZs3MP2Uexyvt8OQZ2IEolQYLUp6vceSjJ5zTPcNN8RlHFjbh9rsBZxktP75FX9rIcZfy/tGmH9StVTVjRZA2sFYtB0Whf2MlydhMtKak8PZOlxks0o+F7E60g==
  shop.git/objects/ab/dff14bc9830366367b0c1526bc2b42c031a566:
    base64: eAErKUpNVTC2ZDA0MDAzMVFITEnRK0ktLtHLKmZY3SQ18dietzPb7DdM2nFwSuo09y/zAHxAE3Y=
  shop.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  shop.git/objects/d1/d90caeb05c4a1d476b11be5ff00040ac70c191:
    base64: eAGVjkFuwyAQRbvmFLNPFQFmYCxFUc5Q9QITGCtI2CCbJD1+UW/Qv3ibr/f1Y13X3ME689F3EZgm0bjMxBQWt7BdMCYkP6fgyaDoECcSbYNqvMvWwSR091mTj14MpSFbCo7II4voOwYahfWo+NkfdYdvOTpc+uBNfnhtRc55e3HJ6QomzIROExKc9IiKf+e6/FNTtSSlvri0B5RaGyC2N/lj/4Q8xrjnuoE9q1+5KUtC
  shop.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  shop.git/objects/ff/e6a1bf9119f499ec6f30e9805e74541d07cd2e:
    base64: eAErKUpNVTA0NmUwMQACBb3knMTSlFSGkAfLupPZOUrvVuxdo67874ny9S3chgYGZiYmCokpKXpZxQwZT4OmHf55+49d+a1JRrmZuXuFpY5BzChJLS5hWH3/o/fJZuY0s2oeUbU92k4HDJemQQ0ozy/K1iupKGE4pM5hkvJ71o+pMRMuTXIveReweqs7AF+4OUE=
  shop.git/objects/info: null
  shop.git/objects/pack: null
  shop.git/refs/heads/main: |
    1d54b9086c6e18de0528748865aee0b578c6e265
  shop.git/refs/heads/ralph/55pw86sr: |
    d1d90caeb05c4a1d476b11be5ff00040ac70c191
  shop.git/refs/tags: null
