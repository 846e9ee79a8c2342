# Hindi. Not a full pack: only the common words and spellings that CLDR lacks.
language: hi

quantities:
  scales: {6: मिलियन, 9: बिलियन, 12: ट्रिलियन}
  units: {"%": "फीसदी, फ़ीसदी", $: डॉलर, INR: "रुपये, रुपए", year: "साल, वर्षों", km: किमी}

calendar:
  months: {9: सितम्बर, 10: अक्तूबर, 11: नवम्बर, 12: दिसम्बर}

examples:
  quantities: {$5 मिलियन: 5000000 $, ३ लाख रुपये: 300000 INR}
  dates: {8 फरवरी 2007: 2007-02-08}
