# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: 45of3k1z
  name: old
  status: running
  reason: null
  iteration: 3
  max_iterations: 30
  session_id: session-1
  started_at: 2026-12-29T05:55:51.730Z
  detail: ""
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: DONE
  host: claude
  elapsed_ms: 3703
  tokens: 0
  cost: 0
  plan: null
  tasks: []
  score: null
  gates: []
  proof: null
  examined: []
  findings: []
  finding_details: []
  approval: null
  pull_request: null
log:
  - iteration: 1
    ended_at: 2026-12-29T05:55:52.694Z
    agent: claude
    ms: 682
    tokens: 0
    cost: 0
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T05:55:53.507Z
    agent: claude
    ms: 791
    tokens: 0
    cost: 0
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: Two.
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
  my project/.claude/ralph-loop-45of3k1z.local.md: |
    ---
    version: 2
    active: true
    session_id: "session-1"
    iteration: 3
    max_iterations: 30
    completion_promise: "DONE"
    started_at: 2026-12-29T05:55:51.730Z
    id: "45of3k1z"
    status: "running"
    reason: null
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    prompted_at: 2026-12-29T05:55:53.650Z
    ---

    Build it
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/45of3k1z/journal.jsonl: |
    {"at":"2026-12-29T05:55:52.051Z","type":"start","loop":{"version":2,"active":true,"session_id":"session-1","iteration":0,"max_iterations":30,"completion_promise":"DONE","started_at":"2026-12-29T05:55:51.730Z","id":"45of3k1z","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6","clean":true}}}
    {"at":"2026-12-29T05:55:52.694Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":682,"tokens":0,"cost":0,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6"},"agent":"claude"}
    {"at":"2026-12-29T05:55:53.507Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":1473,"tokens":0,"cost":0,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6"},"agent":"claude"}
    {"at":"2026-12-29T05:55:54.703Z","type":"note","iteration":3,"text":"Guidance: Mind the gap"}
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
    base64: RElSQwAAAAIAAAAEazNLZhh8KjtrM0tmGHwqOwAA/gAAJpKsAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszS2YYfCo7azNLZhh8KjsAAP4AACaSqQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszS2YYe3nZazNLZhh7edkAAP4AACaSqAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszS2YYeo2gazNLZhh6jaAAAP4AACaSpwAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Ybo5IW0s6GLUCAXbvYWn8aJun9OJw=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6 Test <test@example.invalid> 1798523750 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6 Test <test@example.invalid> 1798523750 +0000	commit (initial): Start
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
  my project/.git/objects/c2/27083464fb9af8955c90d2924774ee50abb547:
    base64: eAFLyslPUjBkMAAAC9MCIQ==
  my project/.git/objects/d8/263ee9860594d2806b0dfd1bfd17528b0ba2a4:
    base64: eAFLyslPUjBkMAIAC9UCIw==
  my project/.git/objects/eb/3fbaeacba6f65c441c427eb7e42c6ae0f2281c:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDU31OxetrFOudSQzftX+q94UDf3oiUArwQ49Q==
  my project/.git/objects/f1/23be5a31d4dc75f2c4388ba6e59a7e03bb39e6:
    base64: eAGVjUEKwjAQAD3nFXsXZLNtkhZE/IP9wLbdxUBjJa7i81v8gXOY2zDTWko28BEPVkWgS0JtRPU4jtHPzIRILYlir+JJSRWxCcHx2+5rhUFeBmfbfZUvl+cip/z48JLnC/jUd4GaFBCOuOOm38zkz8zdjKu5DXFRM4c=
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/45of3k1z/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/45of3k1z/git/config: |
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
  my project/.git/ralph/loops/45of3k1z/git/index:
    base64: RElSQwAAAAIAAAAEazNLZhh8KjtrM0tmGHwqOwAA/gAAJpKsAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszS2YYfCo7azNLZhh8KjsAAP4AACaSqQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszS2YYe3nZazNLZhh7edkAAP4AACaSqAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszS2gzf5uwazNLaDN/m7AAAP4AACaSpwAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Yb2PJFTDO604fxrtDFYwxlgIaCVYw=
  my project/.git/ralph/loops/45of3k1z/git/index.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"work.txt\"]}"
  my project/.git/ralph/loops/45of3k1z/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/45of3k1z/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/45of3k1z/git/manifests/07963ce9399b93135651e6aa17998524df772955: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"work.txt\"]}"
  my project/.git/ralph/loops/45of3k1z/git/manifests/87e2460f10bb61daa200242ef09fe12f2ff00355: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"],\"exact\":true}"
  my project/.git/ralph/loops/45of3k1z/git/manifests/eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\"work.txt\"]}"
  my project/.git/ralph/loops/45of3k1z/git/notices.json: '{"told":[],"allowance":104857598,"large":104857600}'
  my project/.git/ralph/loops/45of3k1z/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/45of3k1z/journal.jsonl: |
    {"at":"2026-12-29T05:55:52.051Z","type":"start","loop":{"version":2,"active":true,"session_id":"session-1","iteration":0,"max_iterations":30,"completion_promise":"DONE","started_at":"2026-12-29T05:55:51.730Z","id":"45of3k1z","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6","clean":true}}}
    {"at":"2026-12-29T05:55:52.694Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":682,"tokens":0,"cost":0,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6"},"agent":"claude"}
    {"at":"2026-12-29T05:55:53.507Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":1473,"tokens":0,"cost":0,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6"},"agent":"claude"}
    {"at":"2026-12-29T05:55:54.703Z","type":"note","iteration":3,"text":"Guidance: Mind the gap"}
  my project/.git/ralph/loops/45of3k1z/loop.json: |
    {"checksum":89920444,"value":{"version":2,"folder":"../../../..","loop":{"id":"45of3k1z","status":"running","reason":null,"prompt":"Build it","started_at":"2026-12-29T05:55:51.730Z","iteration":3,"settings":{"max_iterations":30,"completion_promise":"DONE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":["keep.txt"],"review":false,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"working","detail":"","stopped_by":null,"archived":false,"owner":{"kind":"conversation","session":"session-1","process":null,"agent_edits_state":false,"cursor":{"transcript":"__HOME__/transcript.jsonl","reader":{"file":"__HOME__/transcript.jsonl","since":1798523752103,"at":[0],"queue":[]},"idle":0},"handed_at":1798523753650,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":2692,"clock":3503658,"tokens":0,"cost":0},"work":{"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6","clean":true},"last":{"iteration":2,"words":"Two.","elapsed_ms":1473,"tokens":0,"cost":0,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":["Mind the gap"],"tries":[]},"messages":{"feedback":[],"guidance":["Mind the gap"],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{}},"texts":["---\nversion: 2\nactive: true\nsession_id: \"session-1\"\niteration: 3\nmax_iterations: 30\ncompletion_promise: \"DONE\"\nstarted_at: 2026-12-29T05:55:51.730Z\nid: \"45of3k1z\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T05:55:53.650Z\n---\n\nBuild it\n"]}}
  my project/.git/ralph/loops/45of3k1z/protect.json: |
    {"checksum":802710144,"value":{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}}
  my project/.git/ralph/session-session-1: '{"id":"45of3k1z","folder":"../.."}'
  my project/.git/refs/heads/main: |
    f123be5a31d4dc75f2c4388ba6e59a7e03bb39e6
  my project/.git/refs/ralph/45of3k1z/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/45of3k1z/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/45of3k1z/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
