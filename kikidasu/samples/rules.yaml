- rule_id: pitch_before_pain
  first: pain
  then: pitch
  enabled: true
  message:
    - お客様の課題を聞き出す前に、製品の説明を始めています。
    - The pitch came before the customer's problem was known.
- rule_id: pitch_before_impact
  first: impact
  then: pitch
  enabled: false
  message:
    - 課題の大きさを確かめる前に、製品の説明を始めています。
    - The pitch came before the size of the problem was known.
