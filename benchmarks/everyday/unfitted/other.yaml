# Model-written and model-labelled.
- docs:
    Coworking prices: |
      Day pass: €24. Flex desk: €219 per month. Fixed desk: €349 per month. Meeting rooms cost €18 per hour; members get 4 hours free each month. A 12-month contract takes 10% off. Reception is open 08:30-17:30. The notice period is 30 days.
  cases:
    - lang: de
      q: Was kostet der feste Platz mit Jahresvertrag?
      a: |
        Mit dem 12-Monats-Vertrag zahlen Sie **«314,10 €¦324,10 €» pro Monat** statt 349 € [1].
    - lang: fr
      q: Combien coûte une journée ?
      a: |
        Le pass journée coûte **«24 €¦18 €»** [1].
    - lang: es
      q: Soy socio y usé la sala 9 horas. ¿Cuánto pago?
      a: |
        Pagarías **90 €**, ya que las primeras 4 horas son gratis y las otras 5 cuestan 18 € cada una [1].
    - lang: ja
      q: 受付は何時までですか？
      a: |
        受付は午前8時30分から**«午後5時30分¦午後7時30分»**までです[1]。
    - lang: de
      q: Wie ist die Kündigungsfrist?
      a: |
        Die Kündigungsfrist beträgt **30 Tage** [1].
    - lang: pt
      q: Quais são os planos mensais?
      a: |
        Há duas opções [1]:

        - **Mesa flexível:** «€ 219¦€ 291» por mês
        - **Mesa fixa:** € 349 por mês
- rows: |
    product_line,units,revenue,prior_year_revenue
    E-bikes,3120,7488000,6240000
    City bikes,8450,5492500,5780000
    Kids bikes,4980,1394400,1340800
    Accessories,61200,1625100,1413100
  cases:
    - lang: de
      q: Wie laufen die E-Bikes?
      a: |
        Sehr gut: Der Umsatz ist um **«20 % gestiegen¦20 % gesunken»**, von 6,24 Mio. auf **7,49 Mio.** Verkauft wurden 3.120 Stück.
    - lang: fr
      q: Quel est le chiffre d'affaires total ?
      a: |
        Le chiffre d'affaires total s'élève à **«16 millions¦15 millions»**, dont près de 47 % pour les vélos électriques.
    - lang: es
      q: ¿Cuántas bicis urbanas vendimos?
      a: |
        Se vendieron **«8.450¦4.980» bicicletas urbanas**, con unos ingresos de 5,49 millones.
    - lang: ja
      q: アクセサリーの実績は？
      a: |
        アクセサリーは**6万1,200点**を販売し、売上は**約163万**でした。前年の約141万を上回っています。
    - lang: zh
      q: 儿童自行车的平均单价是多少？
      a: |
        儿童自行车的平均单价为**«280¦208»**，共售出4,980辆。
    - lang: fr
      q: Qu'est-ce qui baisse ?
      a: |
        Seuls les **vélos de ville** reculent : 5,49 millions, contre 5,78 millions l'an dernier.
- tool: {plan: Smart 25, data_total_gb: 25, data_used_gb: 19.5, cycle_end: "2026-10-24", monthly_price_eur: 22.99, addon: {gb: 5, price_eur: 6.5}, minutes_used: 312, contract_end: "2027-03-31"}
  cases:
    - lang: es
      q: ¿Cuántos datos me quedan?
      a: |
        Te quedan **«5,5 GB¦6,5 GB»** hasta el 24 de octubre. Ya has gastado el 78 % de tus 25 GB.
    - lang: de
      q: Wann endet mein Vertrag?
      a: |
        Ihr Vertrag läuft bis zum **«31. März 2027¦31. Mai 2027»**.
    - lang: fr
      q: Je peux rajouter des données ?
      a: |
        Oui, vous pouvez ajouter **5 Go pour 6,50 €**. Souhaitez-vous que j'active cette option ?
    - lang: ja
      q: 今月どれくらい使いましたか？
      a: |
        25GBのうち**«19.5GB¦15.9GB»**をご利用済みです。通話時間は312分です。
    - lang: pt
      q: Quanto fica a conta com o pacote extra?
      a: |
        Com o pacote de 5 GB, a conta fica em **€ 29,49**.
    - lang: es
      q: ¿Cómo gasto menos?
      a: |
        Baja la calidad de los vídeos a 480p, descarga con wifi y activa un aviso al llegar al 90 % de tus 25 GB.
- docs:
    Dishwasher DW60: |
      Capacity: 14 place settings. Noise: 42 dB. The Eco program runs 3 h 40 min at 50°C and uses 9.5 litres and 0.75 kWh. The Quick program runs 35 minutes at 45°C. Width: 598 mm. Error E15 means water in the base; turn off the tap and call service. The warranty is 2 years, or 5 years if you register within 60 days of purchase.
  cases:
    - lang: fr
      q: Combien de temps dure le programme Eco ?
      a: |
        Le programme Eco dure **«3 h 40¦2 h 40»** à 50 °C et consomme 9,5 litres d'eau [1].
    - lang: de
      q: Wie viel Strom brauche ich für 200 Eco-Spülgänge?
      a: |
        Das sind **«150 kWh¦175 kWh»**, dazu kommen 1.900 Liter Wasser [1].
    - lang: ja
      q: 幅は何センチですか？
      a: |
        幅は**59.8cm**です[1]。
    - lang: es
      q: ¿Qué garantía tiene?
      a: |
        Tiene **2 años** de garantía, que se amplían a **5** si lo registras en los «60 días¦90 días» siguientes a la compra [1].
    - lang: zh
      q: 噪音大吗？
      a: |
        不大，运行噪音只有**42分贝**[1]。
    - lang: de
      q: Was bedeutet E15?
      a: |
        **E15** heißt, dass Wasser in der Bodenwanne steht. Drehen Sie bitte den Wasserhahn zu und rufen Sie den Kundendienst an [1].
- rows: |
    month,calls,answered,avg_handle_sec,nps
    2026-05,18400,16928,342,31
    2026-06,19750,17775,355,28
    2026-07,23100,19404,398,19
    2026-08,21600,19008,371,24
    2026-09,17280,16416,330,36
  cases:
    - lang: ja
      q: 9月の応答率は？
      a: |
        9月の応答率は**«95%¦92%»**で、8月の88%から7ポイント改善しました。
    - lang: fr
      q: Quel a été le mois le plus chargé ?
      a: |
        **Juillet**, avec **«23 100¦21 600» appels**. C'est aussi le mois où le NPS a été le plus bas (19).
    - lang: de
      q: Wie lange dauerte ein Gespräch im September?
      a: |
        Im Schnitt **5,5 Minuten** (330 Sekunden).
    - lang: es
      q: ¿Cómo ha evolucionado el NPS?
      a: |
        Bajó de 31 en mayo a 19 en julio y después se recuperó hasta **«36¦39»** en septiembre, el mejor dato del periodo.
    - lang: pt
      q: As chamadas caíram em setembro?
      a: |
        Sim, **«caíram 20%¦caíram 25%»**, de 21.600 em agosto para 17.280.
    - lang: ja
      q: 目標は達成できましたか？
      history: ["9月のNPS目標は35でした。", "承知しました。実績を確認します。"]
      a: |
        はい、9月のNPSは**36**で、目標の35を達成しました。
- tool: {employee_id: E-2087, annual_leave_days: 28, taken: 17, approved_upcoming: 4, carry_over_max: 5, carry_over_deadline: "2027-03-31", overtime_hours: 12.5, next_leave: {from: "2026-11-16", to: "2026-11-19"}}
  cases:
    - lang: de
      q: Wie viel Urlaub kann ich noch verplanen?
      a: |
        Du kannst noch **«7 Tage¦9 Tage»** verplanen. Von deinen 28 Tagen sind 17 genommen und 4 bereits genehmigt.
    - lang: fr
      q: Quand sont mes prochains congés ?
      a: |
        Vos prochains congés sont prévus **du 16 au «19 novembre¦20 novembre»**.
    - lang: es
      q: ¿Puedo pasar días al año que viene?
      a: |
        Sí, hasta **5 días**, que tendrás que disfrutar como tarde el 31 de marzo de 2027.
    - lang: ja
      q: 残業時間を教えてください。
      a: |
        現在の残業時間は**«12.5時間¦15.2時間»**です。
    - lang: zh
      q: 我今年休了几天假？
      a: |
        您今年已休**17天**，全年额度为28天。
    - lang: fr
      q: Est-ce possible ?
      history: ["J'aimerais poser 10 jours en décembre.", "Je regarde votre solde."]
      a: |
        Pas entièrement : il vous reste 7 jours disponibles, il en manque donc **3** pour arriver à 10.
- docs:
    Photo printing: |
      Prints (10 x 15 cm) cost $0.19 each, or $0.12 each for orders of 100 or more. A photo book with 24 pages costs $29.90; each additional page is $0.85, up to 120 pages. Shipping is $5.50 and free above $45. Production takes 3-4 business days. Order by December 14 for Christmas delivery. Files may be up to 40 MB.
  cases:
    - lang: es
      q: ¿Cuánto cuesta un álbum de 40 páginas?
      a: |
        Un álbum de 40 páginas cuesta **«43,50 $¦45,30 $»**, más 5,50 $ de envío [1].
    - lang: fr
      q: Quelle est la date limite pour Noël ?
      a: |
        Passez commande au plus tard le **«14 décembre¦18 décembre»** pour être livré à Noël [1].
    - lang: ja
      q: 150枚プリントするといくらですか？
      a: |
        100枚以上は1枚0.12ドルになりますので、150枚で**18ドル**です。送料5.50ドルを含めると«23.50ドル¦25.30ドル»になります[1]。
    - lang: de
      q: Ab wann ist der Versand kostenlos?
      a: |
        Bei Bestellungen über **45 $**. Darunter kostet der Versand 5,50 $ [1].
    - lang: pt
      q: Qual é o prazo de produção?
      a: |
        A produção leva de **3 a 4 dias úteis** [1].
    - lang: es
      q: ¿Qué tamaño deben tener mis fotos?
      a: |
        Cada archivo puede ocupar hasta **«40 MB¦40 GB»** [1]. Para que salgan nítidas, te recomiendo una resolución de unos 300 ppp.
- rows: |
    vehicle,distance_km,fuel_l,maintenance_eur,idle_hours
    V-01,12400,1116,840.50,31
    V-02,9800,1078,1925.00,58
    V-03,15200,1292,410.20,22
    V-04,7600,722,2310.75,47
    V-05,11300,1040,655.00,29
    V-06,13900,1237,980.40,35
    V-07,8700,870,1240.00,52
    V-08,14100,1241,520.90,26
    V-09,10500,987,760.30,33
    V-10,6200,632,1480.60,44
  cases:
    - lang: de
      q: Welches Fahrzeug verbraucht am meisten?
      a: |
        **V-02** mit **«11,0 l/100 km¦12,0 l/100 km»**. Am sparsamsten ist V-03 mit 8,5 l/100 km.
    - lang: fr
      q: Quels véhicules coûtent le plus en entretien ?
      a: |
        1. **V-04** : 2 311 €
        2. **V-02** : «1 925 €¦1 240 €»
        3. **V-10** : 1 481 €
    - lang: es
      q: ¿Cuál ha recorrido más?
      a: |
        El **V-03**, con **15.200 km**, seguido del V-08 con 14.100 km.
    - lang: ja
      q: V-07の状況は？
      a: |
        V-07の走行距離は**«8,700km¦7,800km»**、燃料使用量は870L、整備費は1,240ユーロです。アイドリングは52時間と長めです。
    - lang: zh
      q: 怎么降低油耗？
      a: |
        建议先从怠速最长的V-02（58小时）和V-07（52小时）入手，规定停车超过3分钟就熄火，并每2周检查一次胎压。
    - lang: de
      q: Wie viel mehr ist V-03 gefahren als V-10?
      a: |
        V-03 ist **9.000 km** mehr gefahren.
- tool: {city: Lisbon, hotel: Miradouro Suites, check_in: "2026-12-03", nights: 5, rate_eur: 136, city_tax_per_person_night: 4, guests: 2, free_cancellation_until: "2026-11-26", rating: 8.9, reviews: 2143, distance_to_center_m: 650}
  cases:
    - lang: fr
      q: Quel est le prix total ?
      a: |
        Le séjour revient à **«720 €¦700 €»** : 680 € pour les 5 nuits et 40 € de taxe de séjour.
    - lang: ja
      q: チェックアウトはいつですか？
      a: |
        12月3日から5泊ですので、チェックアウトは**«12月8日¦12月7日»**です。
    - lang: es
      q: ¿Tiene buenas opiniones?
      a: |
        Sí, tiene una nota de **8,9** con más de 2.100 opiniones, y está a solo 650 m del centro.
    - lang: de
      q: Bis wann kann ich stornieren?
      a: |
        Kostenlos stornieren können Sie bis zum **«26. November¦29. November»**.
    - lang: pt
      q: Qual é o valor da diária?
      a: |
        A diária é de **€ 136**, mais € 4 de taxa turística por pessoa, por noite.
    - lang: fr
      q: Ça rentre dans mon budget ?
      history: ["J'ai un budget de 800 €.", "Cet hôtel revient à 720 € taxes comprises."]
      a: |
        Oui, à 720 €, il vous restera **80 €** sur votre budget de 800 €.
- rows: |
    channel,subscribers,open_rate,click_rate,unsubscribes
    Weekly digest,248600,0.384,0.041,746
    Product news,132900,0.452,0.067,266
    Offers,310400,0.217,0.029,2483
  cases:
    - lang: es
      q: ¿Qué boletín funciona mejor?
      a: |
        **Product news**, con una tasa de apertura del **«45,2 %¦38,4 %»** y un 6,7 % de clics.
    - lang: ja
      q: 購読者が一番多いのは？
      a: |
        **Offers**で、**«約31万人¦約3.1万人»**です。ただし開封率は21.7%と最も低くなっています。
    - lang: de
      q: Wie viele Abmeldungen gab es insgesamt?
      a: |
        Insgesamt gab es **3.495 Abmeldungen**, rund 71 % davon bei den Angeboten.
    - lang: fr
      q: Que faire pour les offres ?
      a: |
        Avec 21,7 % d'ouverture et 2 483 désabonnements, la liste semble trop sollicitée. Limitez-vous à 1 ou 2 envois par semaine et retirez les contacts inactifs depuis 6 mois.
    - lang: zh
      q: 每周摘要的点击率是多少？
      a: |
        每周摘要的点击率为**«4.1%¦2.9%»**，订阅人数约24.9万。
    - lang: ja
      q: Product newsの配信停止は何件？
      a: |
        **266件**で、3つの中で最も少ないです。
- docs:
    Zahnzusatzversicherung: |
      Der Tarif Dent Plus kostet 21,40 € im Monat. Er erstattet 80 % der Kosten für Zahnersatz und bis zu 160 € pro Jahr für professionelle Zahnreinigung. Im ersten Jahr ist die Leistung auf 1.000 € begrenzt, in den ersten zwei Jahren auf 2.500 €. Ab dem fünften Jahr gibt es keine Grenze. Die Wartezeit beträgt 8 Monate. Rechnungen bearbeiten wir innerhalb von 10 Werktagen.
  cases:
    - lang: de
      q: Die Krone kostet 950 €. Was bleibt für mich?
      a: |
        Wir erstatten 760 €, Ihr Eigenanteil liegt also bei **«190 €¦210 €»** [1].
    - lang: de
      q: Gibt es eine Wartezeit?
      a: |
        Ja, die Wartezeit beträgt **«acht Monate¦sechs Monate»** [1].
    - lang: de
      q: Was kostet das im Jahr?
      a: |
        Im Jahr sind es **256,80 €** [1].
    - lang: de
      q: Was ist alles drin?
      a: |
        Dent Plus bietet für 21,40 € im Monat [1]:

        - **Zahnersatz:** 80 % Erstattung
        - **Zahnreinigung:** bis zu «160 € pro Jahr¦160 € pro Monat»
        - **Höchstbetrag:** 1.000 € im ersten Jahr, 2.500 € in den ersten zwei Jahren

        Ab dem 5. Jahr entfällt die Begrenzung.
    - lang: de
      q: Wann bekomme ich mein Geld?
      a: |
        Wir bearbeiten Ihre Rechnung innerhalb von **10 Werktagen** [1].
    - lang: de
      q: Wie oft sollte ich zur Zahnreinigung?
      a: |
        Üblich sind 1–2 Termine im Jahr. Da eine Reinigung meist 80 bis 120 € kostet, decken die 160 € aus Ihrem Tarif einen Großteil ab [1].
- rows: |
    Werk,Stückzahl,Ausschuss,Energie_MWh,Mitarbeitende
    Kassel,184000,2760,1288,412
    Ulm,126500,3795,1012,298
    Rostock,89500,895,537,190
  cases:
    - lang: de
      q: Ausschussquote je Werk?
      a: |
        | Werk | Ausschussquote |
        |---|---:|
        | Ulm | 3,0 % |
        | Kassel | «1,5 %¦2,5 %» |
        | Rostock | 1,0 % |
    - lang: de
      q: Wie viel haben wir insgesamt produziert?
      a: |
        Insgesamt **400.000 Stück**, davon «46 %¦56 %» in Kassel.
    - lang: de
      q: Energieverbrauch in Ulm?
      a: |
        Ulm hat **«1.012 MWh¦1.288 MWh»** verbraucht.
    - lang: de
      q: Wie groß ist Rostock?
      a: |
        Rostock ist mit **190 Mitarbeitenden** das kleinste Werk und hat knapp 90.000 Stück gefertigt.
    - lang: de
      q: Liegt Ulm darüber?
      history: ["Unser Limit sind 3.000 Ausschussteile pro Werk.", "Verstanden."]
      a: |
        Ja, mit 3.795 Teilen liegt Ulm **795** über Ihrem Limit von 3.000.
- docs:
    Auto-école: |
      Le forfait permis B coûte 1 290 € et comprend le code et 20 heures de conduite. L'heure supplémentaire est à 52 €. L'examen du code coûte 30 € ; il faut 35 bonnes réponses sur 40. Le paiement en 3 fois est sans frais. Toute leçon annulée moins de 48 h à l'avance est due. Notre taux de réussite était de 68,5 % en 2025.
  cases:
    - lang: fr
      q: Combien si j'ai besoin de 28 heures ?
      a: |
        Avec 8 heures supplémentaires, le total serait de **«1 706 €¦1 760 €»**, hors examen du code [1].
    - lang: fr
      q: Je peux payer en plusieurs fois ?
      a: |
        Oui, en **3 fois sans frais**, soit 430 € par versement [1].
    - lang: fr
      q: Quel est votre taux de réussite ?
      a: |
        Il était de **«68,5 %¦86,5 %»** en 2025 [1].
    - lang: fr
      q: Comment annuler une leçon ?
      a: |
        Prévenez-nous au moins **«48 heures¦24 heures»** à l'avance, sinon la leçon vous sera facturée [1].
    - lang: fr
      q: Quel score faut-il au code ?
      a: |
        Il faut **35 bonnes réponses sur 40**. L'examen coûte 30 € [1].
    - lang: fr
      q: Comment bien réviser ?
      a: |
        Travaillez 20 à 30 minutes par jour et faites des examens blancs. Inscrivez-vous quand vous atteignez régulièrement 37, pour garder une marge sur les 35 requis [1].
- tool: {compte: Livret Épargne, solde: 8460.0, plafond: 22950, taux_annuel: 0.025, versement_mensuel: 150, prochain_versement: "2026-11-05", intérêts_2025: 187.32}
  cases:
    - lang: fr
      q: Combien puis-je encore déposer ?
      a: |
        Vous pouvez encore déposer **«14 490 €¦14 940 €»** avant d'atteindre le plafond de 22 950 €.
    - lang: fr
      q: Quel est mon taux ?
      a: |
        Votre livret rapporte **«2,5 % par an¦2,5 % par mois»**.
    - lang: fr
      q: Mon solde ?
      a: |
        Votre solde est de **8 460 €**. Le prochain versement de 150 € aura lieu le 5 novembre.
    - lang: fr
      q: Combien ça va me rapporter en un an ?
      a: |
        Environ **211,50 €** sur votre solde actuel, sans compter les versements à venir.
    - lang: fr
      q: Et l'an dernier ?
      history: ["Mon livret rapporte-t-il des intérêts ?", "Oui, ils sont versés chaque année."]
      a: |
        En 2025, vous avez perçu **«187,32 €¦178,32 €»** d'intérêts.
- docs:
    Fibra y móvil: |
      Fibra 300 Mb: 27,90 €/mes. Fibra 1 Gb: 37,90 €/mes. Cada línea móvil de 50 GB añade 8 €/mes. La instalación es gratis con 12 meses de permanencia; sin permanencia cuesta 90 €. El técnico acude en un plazo de 3 a 5 días laborables. Tras la baja hay 20 días para devolver el router; si no, se cobran 75 €.
  cases:
    - lang: es
      q: ¿Cuánto sería 1 Gb con tres líneas?
      a: |
        Pagarías **«61,90 €¦59,90 €» al mes** por la fibra de 1 Gb y las tres líneas móviles [1].
    - lang: es
      q: ¿Hay permanencia?
      a: |
        Es opcional. Con **12 meses** de permanencia la instalación es gratis; sin ella, cuesta «90 €¦75 €» [1].
    - lang: es
      q: ¿Cuándo viene el técnico?
      a: |
        En un plazo de **3 a 5 días laborables** [1].
    - lang: es
      q: Me doy de baja hoy. ¿Hasta cuándo puedo devolver el router?
      a: |
        Tienes hasta el **«3 de noviembre¦13 de noviembre»**. Pasada esa fecha se te cobrarían 75 € [1].
    - lang: es
      q: Somos dos en casa, ¿cuál elijo?
      a: |
        Con **300 Mb** (27,90 € al mes) tenéis de sobra, incluso para ver vídeo en 4K. Ahorraréis 10 € al mes frente a la de 1 Gb [1].
    - lang: es
      q: ¿Cuántos gigas tiene la línea móvil?
      a: |
        Cada línea incluye **50 GB** por 8 € al mes [1].
- rows: |
    finca,hectáreas,cosecha_kg,precio_kg,cosecha_anterior_kg
    La Loma,42,189000,0.82,210000
    El Pinar,28,145600,0.86,130000
    Los Llanos,65,260000,0.79,250000
  cases:
    - lang: es
      q: ¿Qué finca rinde más?
      a: |
        **El Pinar**, con **«5.200 kg¦5.600 kg» por hectárea**. Le siguen La Loma (4.500) y Los Llanos (4.000).
    - lang: es
      q: ¿Cómo le fue a La Loma?
      a: |
        Cosechó **189 toneladas**, un «10 % menos¦10 % más» que en la campaña anterior.
    - lang: es
      q: ¿Cuál es la más grande?
      a: |
        **Los Llanos**, con 65 hectáreas y una cosecha de «260.000 kg¦250.000 kg».
    - lang: es
      q: ¿A qué precios vendimos?
      a: |
        Entre **0,79** y **0,86** por kilo; el mejor precio fue el de El Pinar.
    - lang: es
      q: ¿Cuánto cosechó El Pinar?
      a: |
        Unos **146.000 kg**, frente a los 130.000 de la campaña anterior.
- docs:
    オンライン英会話: |
      月8回プランは月額4,800円、毎日プランは月額7,980円です（税込）。1レッスンは25分です。入会金5,500円は10月31日まで無料です。予約は開始の15分前まで、キャンセルは1時間前まで可能です。レッスンは朝6時から24時まで受講できます。講師は約1万2,000人在籍しています。休会は最長3か月です。
  cases:
    - lang: ja
      q: 月8回プランは1回あたりいくら？
      a: |
        1回あたり**«600円¦640円»**です[1]。
    - lang: ja
      q: キャンセルはいつまでできますか？
      a: |
        レッスン開始の**«1時間前¦15分前»**までキャンセルできます[1]。
    - lang: ja
      q: 入会金はかかりますか？
      a: |
        通常は5,500円ですが、**10月31日まで**にお申し込みいただくと無料です[1]。
    - lang: ja
      q: 毎日プランを半年続けるといくら？
      a: |
        6か月で**«47,880円¦48,780円»**（税込）になります[1]。
    - lang: ja
      q: 講師は何人いますか？
      a: |
        **約12,000人**の講師が在籍しています[1]。
    - lang: ja
      q: 初心者におすすめは？
      a: |
        まずは**月8回プラン**（月額4,800円）で週2回ほど受講し、毎回10〜15分の復習をするのがおすすめです。1レッスン25分なので無理なく続けられます[1]。
- tool: {申込番号: F-3091, 借入額: 32000000, 残高: 27450000, 金利: 0.0085, 毎月返済額: 88100, 次回返済日: "2026-10-27", 完済予定: "2056-03"}
  cases:
    - lang: ja
      q: ローンの残高は？
      a: |
        現在の残高は**«2,745万円¦2,475万円»**です。
    - lang: ja
      q: 元金はどれくらい減りましたか？
      a: |
        これまでに**455万円**を返済済みで、借入額3,200万円の«約14%¦約17%»にあたります。
    - lang: ja
      q: 次の引き落としは？
      a: |
        **10月27日**に**88,100円**が引き落とされます。
    - lang: ja
      q: 金利は何%ですか？
      a: |
        適用金利は**«年0.85%¦年8.5%»**で、完済予定は2056年3月です。
    - lang: ja
      q: 年間の返済額は？
      a: |
        年間で**約105.7万円**です。
- docs:
    Ônibus interestadual: |
      São Paulo–Curitiba: convencional R$ 119,90, leito R$ 214,50. A viagem dura 6h30. Cada passageiro pode despachar até 30 kg. Cancelamentos até 3 horas antes do embarque têm multa de 5%. Chegue com 30 minutos de antecedência.
  cases:
    - lang: pt
      q: Quanto custam duas passagens no leito?
      a: |
        Duas passagens no leito saem por **«R$ 429,00¦R$ 419,00»** [1].
    - lang: pt
      q: Qual é o limite de bagagem?
      a: |
        Você pode despachar até **«30 kg¦23 kg»** [1].
    - lang: pt
      q: Saindo às 8h, chego que horas?
      a: |
        Você chega por volta das **14h30**, já que a viagem dura 6h30 [1].
    - lang: pt
      q: Posso cancelar?
      a: |
        Pode, até **3 horas** antes do embarque, com multa de 5% [1].
- rows: |
    城市,订单量,销售额,退款额
    上海,86400,12960000,388800
    成都,52300,6799000,339950
    深圳,71800,11488000,229760
  cases:
    - lang: zh
      q: 哪个城市销售额最高？
      a: |
        **上海**最高，销售额为**«1,296万¦1,269万»**，其次是深圳的约1,149万。
    - lang: zh
      q: 成都的退款率是多少？
      a: |
        成都的退款率为**«5%¦3%»**，是三个城市中最高的。
    - lang: zh
      q: 一共有多少订单？
      a: |
        三个城市合计**21.05万单**。
    - lang: zh
      q: 深圳有多少订单？
      a: |
        深圳共有**71,800单**，退款额约23万。
- docs:
    Sperrmüll: |
      Die Abholung von bis zu 3 m³ kostet 35 €, jeder weitere Kubikmeter 12 €. Stellen Sie den Sperrmüll bis 6:30 Uhr bereit. Einzelteile dürfen höchstens 70 kg wiegen.
  cases:
    - lang: de
      q: Was kosten 5 Kubikmeter?
      a: |
        Für 5 m³ zahlen Sie **«59 €¦60 €»** [1].
    - lang: de
      q: Wann muss alles draußen stehen?
      a: |
        Spätestens um **6:30 Uhr**. Kein Teil darf schwerer als 70 kg sein [1].
- docs:
    駐輪場: |
      一時利用は1日150円、定期利用は1か月2,400円です。学生は定期料金が3割引になります。
  cases:
    - lang: ja
      q: 学生の定期はいくらですか？
      a: |
        学生の方は3割引で、1か月**«1,680円¦1,860円»**です[1]。
- tool: {device: Thermostat, room_temp_c: 19.4, target_c: 21.0, humidity_pct: 58, heating_hours_week: 26, heating_hours_previous_week: 20, night_mode_from: "22:30", battery_pct: 14}
  cases:
    - lang: de
      q: Wie warm ist es gerade?
      a: |
        Aktuell sind es **«19,4 °C¦18,4 °C»**, eingestellt sind 21 °C.
    - lang: fr
      q: Ai-je plus chauffé cette semaine ?
      a: |
        Oui, **26 heures** contre 20 la semaine précédente, soit une «hausse de 30 %¦hausse de 23 %».
    - lang: es
      q: ¿Cuándo empieza el modo noche?
      a: |
        El modo noche se activa a las **«22:30¦23:30»**.
    - lang: ja
      q: 電池は大丈夫ですか？
      a: |
        残量は**«14%¦41%»**です。1〜2週間以内の交換をおすすめします。
    - lang: fr
      q: Quel est le taux d'humidité ?
      a: |
        Il est de **«58 %¦68 %»**. On recommande en général entre 40 et 60 %.
