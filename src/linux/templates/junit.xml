<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="puzzlesat grade" tests="{{count}}" failures="{{failed}}" errors="{{unknown}}">
{{#rows}}
  <testcase classname="{{kind}}" time="{{seconds}}" name="{{student}}">
{{^fault}}
    <system-out>{{report}}</system-out>
{{/fault}}
{{#fails}}
    <failure type="{{fault}}" message="{{summary}}">{{report}}</failure>
{{/fails}}
{{#is_unknown}}
    <error type="{{fault}}" message="{{summary}}">{{report}}</error>
{{/is_unknown}}
  </testcase>
{{/rows}}
</testsuite>
