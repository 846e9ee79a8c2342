# Korean. Not a full pack: only the common words that CLDR lacks.
language: ko

quantities:
  units: {KRW: 원}

calendar:
  until: 부터
  am_before: 오전, 아침, 새벽
  pm_before: 오후, 저녁, 밤
  hour_marks: 시
  not_hour_marks: 시간
  minute_marks: 분

examples:
  quantities: {3만 5천 원: 35000 KRW, 2시간 30분: 150 minute}
  clocks: {오후 1시 40분: "13:40"}
