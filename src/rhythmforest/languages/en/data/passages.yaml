# How to recognise English, its headings and its dialogue. The keys are explained in Portuguese's file.
name: English

common: >
  the a an of to in on at by for from with without about into over under after before between
  through against during up down out off and or but nor so if as than that because while when where
  why how what which who whom whose though although until since i you he she it we they me him her
  us them my your his its our their this these those there here myself himself herself itself
  all any some no not none each every both other another such same many much more most few less
  very too also just only even still never ever always now then again well yes back away
  be am is are was were been being have has had having do does did done will would shall should can
  could may might must go goes went going come came get got make made take took see saw seen know
  knew think thought say says said told want like look give let put love thank please
  don't didn't doesn't can't won't isn't wasn't it's that's i'm i've i'll he's she's we're they're
  you're there's one two three first last new old good great little long own right man men woman
  people time times day days year years night way thing things something nothing life world home
  house oh thou thee thy son die war den pour met per van hat plus sin non ten al
spelling: "th|wh|sh|gh|ck|[aeo]w|ee|oo|(?:ing|[^aeiou]ed|[^aeiou]y|[ae]y|tions?|ness|ful|'s|n't|ks?)$"
never: "[^a-z'-]|aa|ii|uu|[^aeiouy]{6}"

headings:
  divisions: chapter chap. part book volume vol. canto act scene section sonnet
  numbers: >
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty the first second third fourth fifth sixth
    seventh eighth ninth tenth eleventh twelfth last
  sections: prologue epilogue preface foreword afterword introduction conclusion contents appendix
  ends: end finis
  particles: the a an of and or in on at to by for with
  imprint: publisher publishers published edition press isbn copyright novel translated

dialogue:
  saying: >
    said says asked asks answered replied cried exclaimed shouted called whispered murmured muttered
    added adds continued observed remarked repeated returned insisted sighed declared explained
    explains told tells thought wrote began inquired demanded
  narrating: '\w{2,}ed|said|told|went|came|took|sat|stood|was|were|had'
  speaking: >
    i you we me us my your our am is are has have will shall can do does don't can't won't it's
    that's i'm i'll i've you're here today tomorrow yes please sir
  describing: '\w+(?:ing|ly|ed)|with|without|in|as|who|while|after'
  reporting: that if whether
  subject_first: true
