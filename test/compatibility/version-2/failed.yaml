# Written by record.mjs from what commit f62e252 did. Do not edit.
status:
  id: anoildgy
  name: old
  status: failed
  reason: max-iterations
  iteration: 2
  max_iterations: 2
  session_id: runner-736dc329-6550-4f67-86eb-055195f13cd3
  started_at: 2026-12-29T10:40:51.588Z
  detail: It reached its limit of 2 iterations before the work was done.
  archived: false
  folder: __HOME__/my project
  prompt: Build it
  completion_promise: COMPLETE
  host: claude
  elapsed_ms: 184
  tokens: 240
  cost: 0.0016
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
    ended_at: 2026-12-29T10:40:51.796Z
    agent: claude
    ms: 99
    tokens: 120
    cost: 0.0008
    files:
      - path: work.txt
        added: 1
        removed: 1
    gates: []
    words: One.
  - iteration: 2
    ended_at: 2026-12-29T10:40:51.877Z
    agent: claude
    ms: 82
    tokens: 120
    cost: 0.0008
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
  .fake-host/1798540851756-5253.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 1 of 2] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"One."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  .fake-host/1798540851841-5268.json: '{"messages":[{"role":"user","content":"Build it\n\n[Ralph, iteration 2 of 2] When the task is truly done, and only then, end your reply with <promise>COMPLETE</promise> on a line of its own.\nIf you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.\nNobody may be watching, so decide what you reasonably can yourself.\nPut each lasting fact that later iterations would have to find out again in <learned>fact</learned>, on a line of its own in your final reply.\nLeave these files as they are: keep.txt\nThese checks must pass:\n- node check.js\nThe next iteration starts with no memory, so close with a short hand-off: what you did, what is next.\nHand-off from iteration 1:\n```text\nOne.\n```\nYou may read files, edit files here, and run commands that only read. These are allowed too, as written:\n- node check.js"},{"role":"assistant","content":[{"type":"text","text":"Two."}]}],"usage":{"inputTokens":100,"outputTokens":20}}'
  my project/.claude/ralph.yaml: |
    verify:
      - run: node check.js
        retries: 1
    protect: [keep.txt]
    max_iterations: 30
  my project/.claude/ralph/anoildgy/journal.jsonl: |
    {"at":"2026-12-29T10:40:51.700Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-736dc329-6550-4f67-86eb-055195f13cd3","iteration":0,"max_iterations":2,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:51.588Z","id":"anoildgy","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6","clean":true}}}
    {"at":"2026-12-29T10:40:51.796Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":99,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6"},"agent":"claude"}
    {"at":"2026-12-29T10:40:51.877Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":181,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6"},"agent":"claude"}
    {"at":"2026-12-29T10:40:51.880Z","type":"status","iteration":2,"status":"failed","reason":"max-iterations","detail":"It reached its limit of 2 iterations before the work was done."}
  my project/.claude/ralph/anoildgy/state.md: |
    ---
    version: 2
    active: false
    session_id: "runner-736dc329-6550-4f67-86eb-055195f13cd3"
    iteration: 2
    max_iterations: 2
    completion_promise: "COMPLETE"
    started_at: 2026-12-29T10:40:51.588Z
    id: "anoildgy"
    status: "failed"
    reason: "max-iterations"
    name: "old"
    verify: [{"run":"node check.js","retries":1}]
    protect: ["keep.txt"]
    host: "claude"
    prompted_at: 2026-12-29T10:40:51.857Z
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
    base64: RElSQwAAAAIAAAAEazOOMxkbLudrM44zGRsu5wAA/gAAIOGPAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjMZGy7nazOOMxkbLucAAP4AACDhjQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjMZGkfOazOOMxkaR84AAP4AACDhjAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjMZGTcRazOOMxkZNxEAAP4AACDhiwAAgaQAAAAAAAAAAAAAAAHCJwg0ZPua+JVckNKSR3TuUKu1RwAId29yay50eHQAAFRSRUUAAAA5ADQgMQqH4kYPELth2qIAJC7wn+EvL/ADVS5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7Yb9hWEfW7WOmvjGfhgtkZOalEDf8E=
  my project/.git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
  my project/.git/logs/HEAD: |
    0000000000000000000000000000000000000000 4d57cea7e5051d00adb071fd691d18ccbd1d56e6 Test <test@example.invalid> 1798540851 +0000	commit (initial): Start
  my project/.git/logs/refs/heads/main: |
    0000000000000000000000000000000000000000 4d57cea7e5051d00adb071fd691d18ccbd1d56e6 Test <test@example.invalid> 1798540851 +0000	commit (initial): Start
  my project/.git/objects/07/963ce9399b93135651e6aa17998524df772955:
    base64: eAErKUpNVTA0MWIwMQACBb3knMTSlFQGns+b+TxY5rqyeQSJir85JiDcv03a0MDAzMREITkjNTlbL6uYwe9GNN/pb3ODOt/VBv80nzkrfsvOL1A12ampBXolFSUMJh+iy3W3nKoTUDr5mmOTMLvA959dUDXl+UXZYDVhy1hlFm3QZnk/6aooz7xvDA42G+8BAJ8lOEE=
  my project/.git/objects/0c/f3b30e48049d450648521517ecc610138fb61b:
    base64: eAErKUpNVTC2YDA0MDAzMVEoSswpyNCrTMzNYUhb8D1DO165ZoXVLqe/muqLPlzfUgoAXp8Rzg==
  my project/.git/objects/34/f05b772db4ca7e1022c9eb08b2130710f7f98a:
    base64: eAFLyslPUrBkKCjKL0lNLklNAQAu0wXD
  my project/.git/objects/4d/57cea7e5051d00adb071fd691d18ccbd1d56e6:
    base64: eAGVjUEKwjAQAD3nFXsXZHdN0hRE/IN+YNtuMNDYElfx+RZ/4BzmNsy41FoMKOLOmiqkTtlHzITDEGkSYUT2rBn7rMSZc0Y8huDkZfelwU2fBifbfNGP1HXWQ3m8ZS7TGajrU/CYAsEeN9z4m5n+mbmrSTP3BXGoM4k=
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
  my project/.git/objects/info: null
  my project/.git/objects/pack: null
  my project/.git/ralph/folders: |
    ..
  my project/.git/ralph/loops/anoildgy/git/HEAD: |
    ref: refs/heads/none
  my project/.git/ralph/loops/anoildgy/git/config: |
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
  my project/.git/ralph/loops/anoildgy/git/index:
    base64: RElSQwAAAAIAAAAEazOOMxkbLudrM44zGRsu5wAA/gAAIOGPAACBpAAAAAAAAAAAAAAAVWag92grXyN8qDq6Qv0pJ6Lw17R1ABIuY2xhdWRlL3JhbHBoLnlhbWwAAAAAAAAAAGszjjMZGy7nazOOMxkbLucAAP4AACDhjQAAgaQAAAAAAAAAAAAAAD9O2FsOy/adUonufVP5N5maX7S59AAIY2hlY2suanMAAGszjjMZGkfOazOOMxkaR84AAP4AACDhjAAAgaQAAAAAAAAAAAAAAAk08Ft3LbTKfhAiyesIshMHEPf5igAIa2VlcC50eHQAAGszjjMyjHvPazOOMzKMe88AAP4AACDhiwAAgaQAAAAAAAAAAAAAAAHYJj7phgWU0oBrDf0b/RdSiwuipAAId29yay50eHQAAFRSRUUAAAA5ADQgMQrrP7rqy6b2XEQcQn635Cxq4PIoHC5jbGF1ZGUAMSAwCgzzsw5IBJ1FBkhSFRfsxhATj7YbBMvazuCMj24JcD6Ifb0sbIPbwBA=
  my project/.git/ralph/loops/anoildgy/git/index.json: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/anoildgy/git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  my project/.git/ralph/loops/anoildgy/git/info/exclude: |
    **/.claude/ralph-loop-*.local.md
    **/.claude/ralph/
    **/.claude/worktrees/
  my project/.git/ralph/loops/anoildgy/git/manifests/07963ce9399b93135651e6aa17998524df772955: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/anoildgy/git/manifests/87e2460f10bb61daa200242ef09fe12f2ff00355: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"],\"exact\":true}"
  my project/.git/ralph/loops/anoildgy/git/manifests/eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c: "{\"leftOut\":[],\"ignored\":[],\"forced\":[],\"excludes\":\"# git ls-files --others --exclude-from=.git/info/exclude\\n# Lines that start with '#' are comments.\\n# For a project mostly in C, the following would be a good set of\\n# exclude patterns (uncomment them if you want to use them):\\n# *.[oa]\\n# *~\\n**/.claude/ralph-loop-*.local.md\\n**/.claude/ralph/\\n\",\"umask\":18,\"modes\":[],\"recent\":[\".claude/ralph.yaml\",\"check.js\",\"keep.txt\",\"work.txt\"]}"
  my project/.git/ralph/loops/anoildgy/git/notices.json: '{"told":[],"allowance":104857598,"large":104857600}'
  my project/.git/ralph/loops/anoildgy/git/refs/heads/.keep: ""
  my project/.git/ralph/loops/anoildgy/journal.jsonl: |
    {"at":"2026-12-29T10:40:51.700Z","type":"start","loop":{"version":2,"active":true,"session_id":"runner-736dc329-6550-4f67-86eb-055195f13cd3","iteration":0,"max_iterations":2,"completion_promise":"COMPLETE","started_at":"2026-12-29T10:40:51.588Z","id":"anoildgy","status":"running","reason":null,"name":"old","verify":[{"run":"node check.js","retries":1}],"protect":["keep.txt"],"host":"claude","prompt":"Build it","base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6","clean":true}}}
    {"at":"2026-12-29T10:40:51.796Z","type":"iteration","iteration":1,"words":"One.","elapsed_ms":99,"tokens":120,"cost":0.0008,"snapshot":{"tree":"07963ce9399b93135651e6aa17998524df772955","content":"07963ce9399b93135651e6aa17998524df772955","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6"},"agent":"claude"}
    {"at":"2026-12-29T10:40:51.877Z","type":"iteration","iteration":2,"words":"Two.","elapsed_ms":181,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6"},"agent":"claude"}
    {"at":"2026-12-29T10:40:51.880Z","type":"status","iteration":2,"status":"failed","reason":"max-iterations","detail":"It reached its limit of 2 iterations before the work was done."}
  my project/.git/ralph/loops/anoildgy/loop.json: |
    {"checksum":2614706605,"value":{"version":2,"folder":"../../../..","loop":{"id":"anoildgy","status":"failed","reason":"max-iterations","prompt":"Build it","started_at":"2026-12-29T10:40:51.588Z","iteration":2,"settings":{"max_iterations":2,"completion_promise":"COMPLETE","name":"old","max_time":null,"max_tokens":null,"max_cost":null,"stall":5,"verify":[{"run":"node check.js","retries":1}],"verify_timeout":"10m","hidden_check":[],"guard":"warn","protect":["keep.txt"],"review":false,"reviewer":null,"accept":[],"plan":null,"until_moved":null,"write_plan":null,"task":[],"attempts":5,"commit":false,"parallel":1,"minimize":null,"maximize":null,"target":null,"items_per_iteration":0,"reflect_every":0,"reflect_instructions":null,"approve_each":false,"deliver":"edit-only","autofix":"none","merge":"never","max_wait":"1h","host":"claude","fallback":[],"allow":[],"host_args":[],"context":"fresh","iteration_timeout":"1h","setup":null,"preset":null,"background_wait":"1m","ci_grace":"1m","trusted_bots":[],"checkpoints":true,"notify":true},"phase":"between","detail":"It reached its limit of 2 iterations before the work was done.","stopped_by":null,"archived":false,"owner":{"kind":"runner","session":"runner-736dc329-6550-4f67-86eb-055195f13cd3","process":{"pid":99999999,"born":"134193"},"agent_edits_state":false,"cursor":null,"handed_at":1798540851857,"yielded":false,"wake_at":0},"usage":{"elapsed_ms":184,"clock":1342376,"tokens":240,"cost":0.0016},"work":{"base":{"tree":"87e2460f10bb61daa200242ef09fe12f2ff00355","content":"87e2460f10bb61daa200242ef09fe12f2ff00355","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6","clean":true},"last":{"iteration":2,"words":"Two.","elapsed_ms":181,"tokens":240,"cost":0.0016,"snapshot":{"tree":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","content":"eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c","head":"4d57cea7e5051d00adb071fd691d18ccbd1d56e6"},"agent":"claude"},"good":null,"move":null,"unchanged":0,"signal":{"kind":"none"},"evidence":[]},"tasks":{"current":null,"records":{},"skipped":[],"blocked_in_a_row":0},"memory":{"facts":[],"guidance":[],"tries":[]},"messages":{"feedback":[],"guidance":[],"guidance_given":[],"handoff":"","notices":[]},"approval":null,"edits":{"values":{},"shown":false},"unavailable":{},"gates":{}},"texts":["---\nversion: 2\nactive: false\nsession_id: \"runner-736dc329-6550-4f67-86eb-055195f13cd3\"\niteration: 2\nmax_iterations: 2\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:51.588Z\nid: \"anoildgy\"\nstatus: \"failed\"\nreason: \"max-iterations\"\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:51.857Z\n---\n\nBuild it\n","---\nversion: 2\nactive: true\nsession_id: \"runner-736dc329-6550-4f67-86eb-055195f13cd3\"\niteration: 2\nmax_iterations: 2\ncompletion_promise: \"COMPLETE\"\nstarted_at: 2026-12-29T10:40:51.588Z\nid: \"anoildgy\"\nstatus: \"running\"\nreason: null\nname: \"old\"\nverify: [{\"run\":\"node check.js\",\"retries\":1}]\nprotect: [\"keep.txt\"]\nhost: \"claude\"\nprompted_at: 2026-12-29T10:40:51.857Z\n---\n\nBuild it\n"]}}
  my project/.git/ralph/loops/anoildgy/protect.json: |
    {"checksum":802710144,"value":{"keep.txt":"9b2bbce6c72dd9bbd9c7a9976d5d76d1fcc2bb9832dec246375bb92006beccc3"}}
  my project/.git/refs/heads/main: |
    4d57cea7e5051d00adb071fd691d18ccbd1d56e6
  my project/.git/refs/ralph/anoildgy/0: |
    87e2460f10bb61daa200242ef09fe12f2ff00355
  my project/.git/refs/ralph/anoildgy/1: |
    07963ce9399b93135651e6aa17998524df772955
  my project/.git/refs/ralph/anoildgy/2: |
    eb3fbaeacba6f65c441c427eb7e42c6ae0f2281c
  my project/.git/refs/tags: null
  my project/check.js: |
    process.exitCode = require('fs').existsSync('broken') ? 1 : 0;
  my project/keep.txt: protected
  my project/work.txt: "2"
