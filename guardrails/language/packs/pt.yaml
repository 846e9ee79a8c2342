# Portuguese, of Brazil and of Portugal. CLDR gives the months, the weekdays and the plain names of units.
language: pt

common_words: >-
  o, a, os, as, de, do, da, dos, das, e, em, no, na, nos, nas, que, é, um, uma, por, com, para, se, não, mais, são, foi,
  ao, aos, seu, sua, você, tem, até, há, pelo, pela, está, ou, como, entre, custa, foram, vendas, receita, dias, anos,
  estes, estas, esse, essa, esses, isso, isto, este, esta, seus, suas, meu, nosso, nossa, às, pelos, pelas, mas, muito,
  já, também, quando, onde, qual, quanto, segundo, conforme, cada, todos, todo, estão, era, será, ser, teve, têm, pode,
  podem, deve, fica, sem, sobre, desde, dentro, durante, antes, após, depois, cerca, aproximadamente, total, preço,
  preços, dados, prazo, mês, meses, ano, horas, semanas, milhões, bilhões, reais, pedido, pedidos, clientes, frete,
  fonte, fontes, nenhum, nenhuma, apenas, sim, aqui, agora, úteis, -ção, -ções, -ão, -ões, -dade, -dades, -aram, -ado,
  -ados, -ada, -adas

quantities:
  scales:
    3: mil
    6: milhão, milhões, mi
    9: bilhão, bilhões, bi
    12: trilhão, trilhões, tri, bilião, biliões
  units:
    "%": por cento
    pp: ponto percentual, pontos percentuais, p.p.
    $: dólar, dólares
    EUR: euro, euros
    BRL: real, reais
    °C: graus celsius, graus centígrados
    gb: giga, gigas
  scaled_units:
    tonne: {6: megatonelada*, 9: gigatonelada*}
    pp: {-2: "ponto-base, pontos-base, pontos base"}
    BRL: {-2: "centavo, centavos"}
    EUR: {-2: "cêntimo, cêntimos"}
  not_units: t
  fillers: de
  halves: e meio, e meia
  part_links: e
  per: por, /
  per_unit: ao, a cada, cada
  rates: {day: "diários, diárias", week: "semanal, semanais", month: "mensal, mensais, a.m.", year: "anual, anuais, a.a."}
  bounds:
    about: aproximadamente, aprox., cerca de, quase, em torno de, por volta de, perto de, uns, umas
    over: mais de, pelo menos, no mínimo, acima de, superior a, superiores a
    under: menos de, até, no máximo, abaixo de, inferior a, inferiores a
  bounds_after: {about: aproximadamente, over: ou mais, under: "ou menos, no máximo"}
  minus: menos
  before_minus: é, era, foi, de, a
  range_links: a
  choice_links: ou
  between: entre
  between_links: e
  ordinal_endings: º, ª, .º, .ª
  forms:
    ordinal: ['\b[Dd]ia \d\d?\b(?! de [a-z]{4})']
  counted: {endings: s, not_words: "após, antes, depois, menos, mais, pois, pelos, pelas, apenas"}

number_words:
  links_tens: true
  cardinals: {
    0: zero, 2: "dois, duas", 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete, 8: oito, 9: nove, 10: dez, 11: onze, 12: doze,
    13: treze, 14: "catorze, quatorze", 15: quinze, 16: "dezesseis, dezasseis", 17: "dezessete, dezassete", 18: dezoito,
    19: "dezenove, dezanove", 20: vinte, 30: trinta, 40: quarenta, 50: cinquenta, 60: sessenta, 70: setenta, 80: oitenta,
    90: noventa, 100: "cem, cento", 200: "duzentos, duzentas", 300: "trezentos, trezentas",
    400: "quatrocentos, quatrocentas", 500: "quinhentos, quinhentas", 600: "seiscentos, seiscentas",
    700: "setecentos, setecentas", 800: "oitocentos, oitocentas", 900: "novecentos, novecentas"}
  articles: um, uma
  ordinals: {
    1: "primeiro, primeira", 2: segundo, 3: "terceiro, terceira", 4: quarto, 5: quinto, 6: sexto, 7: "sétimo, sétima",
    8: "oitavo, oitava", 9: "nono, nona", 10: "décimo, décima"}
  multiples: {12: "dúzia, dúzias"}
  alone: mil
  links: e
  parts: {3: "terço, terços", 4: "quarto, quartos", 5: "quinto, quintos", 10: "décimo, décimos"}
  doubtful_parts: quartos
  halves: meio, meia, metade
  of: de, do, da, dos, das
  and_a_half: e meio, e meia
  point: vírgula
  article_is_one: true
  not_numbers: por cento, os dois, as duas, por meio, no meio, meio de, segundo o, segundo a, dez.

calendar:
  day_endings: º
  weekdays: {0: "segunda, seg", 1: terça, 2: "quarta, qua", 3: "quinta, qui", 4: "sexta, sex", 5: "sábados, sáb", 6: "domingos, dom"}
  day_groups:
    weekdays: durante a semana, dias de semana
    weekend: fim de semana, fins de semana, finais de semana
    all: todos os dias, diariamente
  until: a, à, às, até, até às, até as
  time_links: ou, e
  am: am, a.m., da manhã
  pm: pm, p.m., da tarde, da noite
  doubtful_hour_marks: h, horas
  at: às, das, até as
  sure_at: às
  minute_marks: min
  named_hours: {0: meia-noite, 12: meio-dia}

labels:
  stop_words: >-
    o, a, os, as, um, uma, uns, umas, de, do, da, dos, das, e, ou, em, no, na, nos, nas, ao, aos, à, às, com, para,
    pelo, pela, é, são, foi, foram, era, está, estão, há, se, seu, sua, seus, suas, nosso, nossa, você, este, esta,
    esse, essa, que, qual, quanto, quantos, como, tem, têm, teve, pode, cerca, aproximadamente, até, desde, ano, anos,
    euros, reais, mil, milhão, milhões, bilhão, bilhões, por, pra, mas, já, sim, não, me, te, lhe, eu, meu, minha, isso,
    isto, esses, essas, sobre, entre, cada, muito, também, ser, será, seria, fica, ficam, tenho, podem, posso, deve,
    quando, onde, quais, quantas, aqui, dentro, partir, seja, pelos, pelas, atualmente
  endings: {oes: ao, ais: al, res: r, ss: ss, us: us, s: ""}
  loose_endings: a, o, e
  cognates: {cao: tion, sao: sion, dade: ty, cia: "ce, cy", ia: y, ario: ary, ado: "ed, ate", o: "-, e", a: "-, e", e: "-"}
  same:
    revenue: receita, vendas, faturamento, faturação, comercial, faturou, faturaram
    profit: lucro
    cost: custo, custa, despesa, gasto
    price: preço
    fee: tarifa, anuidade, mensalidade
    total: totais, soma
    average: média, médio
    percent: percentual, porcentagem, percentagem, %
    order: pedido, encomenda
    customer: cliente
    user: usuário, utilizador
    employee: funcionário, colaborador
    store: loja
    shipping: frete, envio, entrega, enviad*
    return: devolução, devolver, devolvid*
    refund: reembolso, estorno, reembolsa*
    warranty: garantia
    storage: armazenamento
    discount: desconto
    tax: imposto, iva
    growth: crescimento
    margin: margem
    quantity: quantidade
    request: requisição, solicitação
    monthly: mensal
    annual: anual
    north: norte
    south: sul
    east: leste
    west: oeste
    target: meta, objetivo
    budget: orçamento
    forecast: previsão
    actual: realizado
    balance: saldo
    account: conta
    invoice: fatura
    payment: pagamento, pago, pagou, pagar
    subscription: assinatura
    plan: plano
    trial: teste
    seat: assento, licença
    limit: limite, teto
    minimum: mínimo
    maximum: máximo
    free: grátis, gratuito
    express: expresso
    standard: padrão
    international: internacional
    domestic: nacional
    purchase: compra
    product: produto
    item: itens
    unit: unidade
    stock: estoque, inventário
    supplier: fornecedor
    category: categoria
    region: região, regiões
    country: país
    city: cidade
    channel: canal
    department: departamento
    campaign: campanha
    click: clique
    visit: visita
    visitor: visitante
    session: sessão, sessões
    conversion: conversão
    churn: evasão
    signup: cadastro
    subscriber: assinante
    member: membro, sócio
    active: ativo
    new: novo
    open: aberto, abertura
    ticket: chamado
    response: resposta
    resolved: resolvido, resolução
    error: erro
    latency: latência
    uptime: disponibilidade
    file: arquivo, ficheiro
    size: tamanho
    weight: peso, pesa
    length: comprimento
    width: largura
    height: altura
    speed: velocidade
    capacity: capacidade
    temperature: temperatura
    battery: bateria
    filter: filtro
    device: dispositivo, aparelho
    password: senha
    character: caracteres
    project: projeto
    team: equipe, equipa
    contract: contrato
    cancellation: cancelamento, cancel*
    notice: aviso prévio
    deadline: prazo
    renewal: renovação, renov*
    interest: juros
    loan: empréstimo
    deposit: depósito, caução
    transfer: transferência, transferir
    withdrawal: saque, sacar
    card: cartão, cartões
    transaction: transação
    insurance: seguro
    deductible: franquia
    salary: salário
    bonus: bônus
    vacation: férias
    overtime: horas extras
    meal: refeição
    travel: viagem
    rent: aluguel
    room: quarto
    night: noite, diária
    breakfast: café da manhã
    booking: reserva
    flight: voo
    baggage: bagagem, mala
    guest: hóspede
    adult: adulto
    child: criança
    people: pessoas
    patient: paciente
    student: estudante, aluno
    population: população, habitantes
    point: ponto
    rating: avaliação
    net: líquido
    gross: bruto
    share: participação
    market: mercado
    cash: caixa
    debt: dívida
    loss: prejuízo, perda
    electronic: eletrônicos
    clothing: roupas, vestuário
    furniture: móveis
    food: alimentos
    mobile: celular
    central: centro
    america: américa
    basic: básico
    lisbon: lisboa
    london: londres
    sold: vendid*, vendeu
    income: renda
    spend: gastou
    surcharge: sobretaxa, acréscimo
    penalty: multa
    rate: taxa
    installment: parcela, prestação
    due: vence, vencimento
    overdue: vencido
    credit: crédito
    mortgage: hipoteca
    saving: poupança, economia
    pension: aposentadoria, previdência
    coverage: cobertura, cobre, coberto
    claim: sinistro
    exchange: troca*, câmbio
    expiry: expir*
    valid: válido, validade
    term: fidelidade, vigência
    duration: duração, dura
    start: início, começ*
    end: fim, termina
    next: próximo, seguinte
    previous: anterior
    last: último
    current: atual
    remaining: restante, resta, restam
    used: usado, utilizado, consumido
    usage: uso, consumo
    available: disponível, disponíveis
    included: inclu*
    extra: adicional
    pending: pendente
    closed: fechado
    completed: concluíd*
    failed: falha*
    approval: aprova*
    late: atrasado
    delay: atraso
    scheduled: programado, previsto
    estimated: estimado
    departure: partida, saída, decol*
    arrival: cheg*
    boarding: embarque
    gate: portão
    cabin: cabine, de mão
    checked: despachad*
    passenger: passageiro
    train: trem, comboio
    fare: passagem, bilhete
    trip: trajeto, corrida
    car: carro, veículo
    driver: motorista
    parking: estacionamento
    fuel: combustível, gasolina
    distance: distância
    range: autonomia, alcance
    pickup: coleta
    parcel: pacote
    delivery: entregue*
    warehouse: armazém
    reorder: reposição
    hotel: hospedagem
    pet: animal, cachorro
    cleaning: limp*
    dinner: jantar
    lunch: almoço
    single: individual, solteiro
    double: duplo
    family: família
    senior: idoso
    age: idade
    participant: participante
    meeting: reunião
    recording: gravação
    call: chamada, ligação
    message: mensagem, mensagens
    data: dados
    download: baixar
    retention: retenção, retid*
    deleted: excluíd*, exclusão
    attempt: tentativa
    locked: bloque*
    reset: redefin*, reinici*
    update: atualiz*
    installation: instal*
    activation: ativação, adesão
    support: suporte
    priority: prioridade
    critical: crítico
    high: alto
    low: baixo
    incident: incidente
    downtime: indisponibilidade
    maintenance: manutenção
    repair: reparo, conserto
    replace: substitu*
    charge: carreg*, recarg*
    power: potência
    energy: energia
    water: água
    tank: reservatório, tanque
    screen: tela
    memory: memória
    noise: ruído
    depth: profundidade
    area: área
    load: carga
    part: peça
    appointment: agendamento
    doctor: médico
    tablet: comprimido
    dental: odontológico
    sick: doença
    probation: experiência
    remote: remoto
    office: escritório
    shift: turno
    training: treinamento, treino
    course: curso
    class: aula, turma
    exam: prova, exame
    tuition: matrícula
    book: livro
    allowance: auxílio
    commission: comissão
    manager: gerente, gestor
    hire: contratação, contratado
    role: vaga
    attrition: rotatividade
    engineering: engenharia
    finance: finanças, financeiro
    operation: operações
    legal: jurídico
    research: pesquisa
    production: produção, produzid*
    plant: fábrica
    defect: defeit*
    line: linha
    site: filial
    branch: agência
    deal: negócio
    won: ganho
    lost: perdid*
    impression: impressão
    view: visualização
    page: página
    bounce: rejeição
    unsubscribe: descadastr*
    search: busca
    organic: orgânico
    social: sociais
    direct: direto
    referral: indicação
    ad: anúncio, publicidade
    cart: carrinho
    coupon: cupom
    gift: presente
    reward: recompensa
    tier: nível
    score: pontuação, nota
    satisfaction: satisfação
    complaint: reclamação
    wait: espera
    processing: process*
    occupancy: ocupação
    median: mediana
    peak: pico
    threshold: limiar
    quota: cota
    daily: diário
    weekly: semanal
    weekend: fim de semana
    holiday: feriado
    fixed: fixo
    variable: variável
    personal: pessoal
    business: empresarial
    equity: patrimônio
    dividend: dividendo
    fund: fundo
    investment: investimento
    operating: operacional
    foreign: exterior, estrangeiro
    overdraft: cheque especial
    instant: instantâne*, imediat*
    overnight: dia seguinte
    economy: econômic*
    small: pequeno
    large: grande
    gold: ouro
    silver: prata
    platinum: platina
    compact: compacto
    desktop: computador
    laptop: notebook
    phone: telefone
    headphone: fone
    keyboard: teclado
    cable: cabo
    printer: impressora
    camera: câmera
    chair: cadeira
    desk: mesa
    lamp: luminária
    shoe: sapato, calçado, tênis
    jacket: jaqueta
    bike: bicicleta
    coffee: café
    drink: bebida
    toy: brinquedo
    beauty: beleza
    garden: jardim
    kitchen: cozinha
    home: casa, domicílio
    sport: esporte
    accessory: acessório
    retail: varejo
    wholesale: atacado
    partner: parceiro
    rain: chuva
    wind: vento
    humidity: umidade
    month: mês, meses
    week: semana
    day: dia
    hour: hora
  periods:
    q1: primeiro trimestre, t1, 1t
    q2: segundo trimestre, t2, 2t
    q3: terceiro trimestre, t3, 3t
    q4: quarto trimestre, t4, 4t
    h1: primeiro semestre
    h2: segundo semestre

claims:
  unconfirmed_notice: "Nota: estes números não puderam ser confirmados nas fontes: {figures}."
  more_figures: "{figures} e outros"
  disagreement_notice: "Nota: as fontes divergem. O banco de dados e os documentos apresentam números diferentes."
  cues:
    conjunction: >-
      e, mas, enquanto, ou, portanto, porque, já que, embora, apesar de, então, o que, seguido de, seguida de,
      seguido por
    link: a, com, em, por, para, de, do, da, após, incluindo, sobre
    baseline: >-
      contra, ante, frente a, face a, em relação a, em relação ao, em relação à, comparado a, em comparação com,
      do que, vs, em vez de, anteriormente, à frente de, mais que, mais do que, menos que, menos do que
    level: para, a, ating*, alcanç*, cheg*
    respectively: respectivamente, respetivamente
    negation: não, nunca
    rise: >-
      subi*, sobe, aument*, cresc*, alta, avanç*, a mais, maior, superior, acima de, super*, ganhou, dispar*, salt*,
      mais alto, mais alta, mais caro, mais cara, mais que, mais do que
    fall: >-
      cai*, caí*, queda, recu*, diminu*, reduz*, redução, baix*, a menos, menor, inferior, abaixo de, mais barato,
      perdeu, encolh*, despenc*, mais baixo, mais baixa, retraiu, retração, menos que, menos do que
    loss: prejuízo*, perda*, déficit, défice, negativ*
    gain: lucro*, superávit
    neutral: >-
      mais de, menos de, pelo menos, a partir de, de acordo com, por favor, recurso*, recus*, recuper*, baixar, baixe
    sum: >-
      total*, ao todo, juntos, juntas, soma*, todos, todas, ambos, ambas, acumulad*, subtotal, incluindo, combinad*,
      em conjunto, no total, adicion*, inclu*, juntando, dá, somando
    average: média, médio
    difference: >-
      diferença, a mais, a menos, adiciona*, extra, falta*, rest*, sobra*, economi*, poup*, mais barato, líquido,
      menos, acima de, abaixo de, super*, lucro, ainda, exce*, desvio, saldo, vantagem, sem, atraso, disponíve*,
      pendente*, reembols*, descont*, deduz*, abat*, amortiz*, folga, em aberto, a pagar, excedente, mais que,
      mais do que, menos que, menos do que, mais alto, mais alta, mais baixo, mais baixa, mais caro, mais cara,
      à frente de, à frente do, à frente da
    change: variação, mudança, crescimento, homólog*, melhor*, economi*, desconto, acréscimo
    share: >-
      participação, fatia, de, do, da, dos, das, represent*, correspond*, respond*, proporção, parcela, percentual,
      margem, taxa, usad*, utiliz*, conversão, contribu*, ocupação, equival*
    ratio: razão, relação, vezes, dobro, triplo, giro, cobr*, suficiente, duas vezes
    each: cada, por, média, médio, equival*, sai a, sai por, efetiv*, unitário
    product: >-
      total*, cust*, pag*, seria*, ou seja, sai, fica*, valor, fatur*, cobr*, taxa, receb*, reembols*, ao todo, dá,
      daria, sairia, equival*, correspond*, gast*, rend*, ganh*, acumul*, vale, valem, no total, a pagar
    discount: desconto*, abatimento, economi*, após, depois de, redu*, reembols*, menos, líquido, promo*, cupom
    surcharge: imposto*, iva, taxa, acréscimo, gorjeta, juros, multa, incluindo, com, aument*, bruto
    compound_growth: cagr, anual compost*, anualizad*
    elapsed: >-
      há, atrás, após, depois, antes, desde, até, venc*, atraso, rest*, falta*, expir*, termin*, prazo, dur*, lev*,
      dentro de, cheg*, renov*, idade, em, entre
    top: top, primeiros, primeiras, maiores, principais, melhores
    advice: >-
      recomendo, recomendaria, recomendamos, sugiro, aconselho, considere, você poderia, vale a pena, quer que,
      deseja que, gostaria que, posso, me avise, minha sugestão, recomendação, próximo passo, por precaução,
      por segurança, eu, tente, procure, reserve, experimente, aguarde, o ideal é, o melhor é, é melhor, é bom,
      também ajuda, uma opção é, uma boa ideia, convém, podemos, comece, teste por, teste com, mire, busque, deixe,
      chegue com, mantenha, certifique-se, limite-se, defina, planeje, separe, espere, poderíamos, proponho, começaria,
      deixaria, manteria, reservaria, tentaria, compensa, o mais seguro, o mais prudente
    supposition: >-
      se você, caso, suponha, supondo, por exemplo, p. ex., imagine, nesse ritmo, neste ritmo, hipotétic*, se for, se o,
      se a, digamos
    yardstick: >-
      benchmark*, regra geral, considerad*, saudável, analistas, do setor, limiar, ideal*, habitual*, como referência,
      típic*, em geral, geralmente, costuma, costumam, normalmente, o normal, o comum, é comum, frequentemente
    pointer: >-
      passo, passos, etapa, opção, página, páginas, pág., p., pergunta, item, nota, figura, tabela, capítulo, anexo,
      dica, método, versão, linha, posição, n.º, nº, parte, fonte, documento, seção, secção, top, http, erro, código
    about_the_answer: palavra, palavras, casas decimais, frase, frases, tópicos
    closed: fechad*, encerrad*
    exception: exceto, salvo, com exceção de
    plus: mais
    minus: menos
    times: vezes, multiplicado por, x
    divided_by: dividido por
    equals: igual a
    future: será, serão, seria, poderá, poderia, deverá, deve, atingirá
    speech: informa, relata, diz, mostra, indica, aponta, registra, registrou, anunciou, confirma
    remark: impulsionad*, puxad*, graças a, devido a, segundo, conforme, com, após, quando, o que, super*
    part_of: dos quais, das quais, incluindo
    earning: gerou, faturou, vendeu, rendeu
    whole_year: anual, anuais, todo o ano, ano inteiro, doze meses
    attribute: de
    earlier: antes, atrás, de antecedência
    suggestion: >-
      recomend*, sugir*, sugest*, dica, dicas, me avise, avise-me, entre em contato, se quiser, se preferir,
      seria razoável, deve bastar, próximos passos, por precaução, de folga, de margem, aconselhável, boa ideia,
      prudente, razoável, realista, bom ponto de partida, boa meta, se precisar, se necessário, por garantia,
      idealmente, de reserva
    out_of: de, em, /
    factor: multiplicado por, multiplicando por, dividido por, dividindo por
    no_answer: >-
      não encontrei, não consegui, não sei, não tenho, não posso, desculpe, sinto muito, não menciona, não mencionam,
      não há informaç*, posso, me avise, fique à vontade, espero
    loosely: normalmente, geralmente, costuma*, entre, varia*, dependendo, ou, por volta
    setting: em, no, na, para, entre, sem, durante
    aside: o que, como
    that: que
    owner: reportou, registrou, anunciou
    company: s.a., ltda, grupo, empresa, relatório
    ended: encerrado, findo
    quarter: trimestre
    every: todos, todas
    whole: total*, no total, ao todo, em conjunto, combinad*
    reference: orçamento*, orçado, meta, objetivo*, previsto, previsão, anterior
    between: entre
    asks_advice: >-
      devo, deveria, devemos, o que faço, como podemos, como melhorar, como reduzir, dica, dicas, conselho*, recomend*,
      sugere, sugest*, ideia, ideias, o que você faria
  columns:
    money: >-
      receita, vendas, faturamento, lucro, custo, preço, preco, valor, saldo, despesa*, salário, orçamento, imposto
    count: quantidade, qtd, número, unidades
    percent: percentual, porcentagem, percentagem
    ratio: taxa, participação, margem, crescimento, variação
    identifier: código, codigo, cep, posição, telefone
    date: data, dia, vencimento
    year: ano, exercício
    quarter: trimestre
    month: mês, mes
    hour: hora
    currency: moeda
    hundredths: centavos, cêntimos
    thousands: mil, milhares
    millions: milhões
    billions: bilhões
    per_day: diário, diária, por dia, por noite
    per_week: semanal, semanais, por semana
    per_month: mensal*, mensais, por mês, ao mês
    per_year: anual*, anuais, por ano, ao ano, primeiro ano
  scale_notes:
    1000: em milhares, em r$ mil
    1000000: em milhões, em r$ milhões
    1000000000: em bilhões
  measures:
    fillers: >-
      resultado, trimestre, empresa, companhia, grupo, relatório, documento, banco, base, segundo, mostra, indica,
      atingiu, alcançou, somou, atualmente, exercício, registrou, registraram, gerou, geraram, obteve, totalizou,
      totalizaram, somaram, atingiram, ficou, fechou
    same:
      growth: cresceu, cresceram, subiu, subiram, aumentou, aumento, alta, caiu, caíram, queda, variação

citations:
  nouns: fonte, documento, trecho, excerto, referência
  plural_nouns: fontes, documentos, trechos, referências
  ranked_nouns: documento, fonte
  doubtful_nouns: referência, documento
  not_after_number: vezes, por cento, milhões, anos, meses, semanas, dias, horas, minutos
  line_labels: fonte, fontes
  list_headings: fonte, fontes, referências, bibliografia, fontes consultadas, fontes utilizadas
  see: ver, veja, vide, consulte
  pages: página, páginas, pág., págs., pag.
  the: o, a, os, as
  and_words: e
  to: a
  of: de, do, da, em
  sections: seção, secção, capítulo, tabela, figura, parágrafo, linha, anexo, artigo, acessado, atualizado
  according_to: segundo, de acordo com, conforme
  attributes: "segundo, de acordo com, conforme, indicado em, descrito em, fonte:, fontes:"
  points_to: ver, veja, consulte, consta em, está em, vem de
  leads: segundo o, segundo a, conforme, conforme o, conforme a, de acordo com o, de acordo com a, no, veja
  reports: diz, indica, informa, menciona, mostra, descreve, confirma, explica, estabelece
  determiners: um, uma, este, esta, seu, sua
  openers: Segundo, Conforme, Veja, O, A, Em
  handling: salv*, guard*, cri*, edit*, baix*, envi*, abr*, export*, anex*
  document_kinds: Política, Relatório, Guia, Condições, Termos, Regulamento, Contrato
  not_titles: Seu, Sua, Nenhum, Desconhecid
  remarks: removido, oculto, rascunho, nome, data, aqui, nota, fonte
  slots: seu, sua, como, prezado
  source_kinds: {sql: "banco de dados, base de dados", web: pesquisa web, tool: ferramenta, document: "documentos, base de conhecimento"}

disclosure:
  terms:
    data: \b(?:dados?|preços?|números?|valor(?:es)?|informaç\w+|resultados?|taxas?|fontes?|resposta|cotaç\w+)\b
    it: \b(?:el[ea]s?|is[st]o|es[st][ea]s?|pode|podem|possivelmente|talvez)\b
    current: atualizad\w+|em dia|atua(?:l|is)|em tempo real|ao vivo|(?:[oa]s )?mais recentes?
  stale:
    - {words: cache, before: '(?:em|do|de|no)(?: um)?'}
    - {words: "desatualizad*, obsolet*, defasad*, ultrapassad*", near: <data>|<it>}
    - {words: "antig*, arquivad*, expirad*", near: '<data> (?:\w+ ){0,3}(?:antig\w+|arquivad\w+|expirad\w+)\b(?! era| foi)'}
    - {words: "mudado, variado, alterado*", near: 'podem?.*desde então|<data>.*podem? ter'}
    - {words: conhecid*, before: 'últim\w+ <data>'}
    - {words: falhou, near: atualização}
    - {words: "diferente*, diferir, variar", near: '<data> (?:atual|atuais|de hoje) pode'}
    - {words: "atraso, defasagem", before: '<data> (?:têm|tem|estão com|chegam com)(?: \w+){0,3}'}
    - {words: indisponíve*, near: '<data> <current>'}
  not_current:
    words: atualiz*, atual, atuais, tempo real, vivo, recente*, em dia, válid*, corret*
    patterns:
      - (?:<data>|<it>).{0,60}\bnão (?:est\w+|sej\w+|são|é|ser|reflet\w+|reflit\w+) (?:\w+ ){0,2}<current>
      - \bnão (?:tenho|temos|há|são|é um) (?:acesso a )?<data> <current>
      - \bnão (?:foi possível|consegui\w*) (?:obter|consultar|verificar|confirmar) (?:\w+ )?<data> <current>
      - \bnão (?:foi possível|foram|puderam ser|consegui) atualiza
      - \bnão (?:posso|podemos|consigo) (?:garantir|confirmar) que.{0,50}(?:<current>|válid)
      - <data> <current> não est\w+ disponíve
      - \bpodem? (?:já não ser|não (?:ser|estar) mais) (?:corret|válid)
  sample:
    - {words: "exemplo, amostra, teste, demonstração", before: '<data> (?:são |é )?(?:apenas )?de'}
    - {words: "fictíci*, simulad*, sintétic*, ilustrativ*, inventad*", near: '<data>|fins'}
    - {words: "exemplo, exemplos", before: '<data> (?:são|é)(?: apenas| só| somente)?(?: um)?'}
  not_real:
    words: real, reais
    patterns: ['\bnão (?:são |é )?<data> rea', '<data> não (?:são|é) rea']
  labels: desatualizado, exemplo
  new_thought: ',|\b(?:mas|e|porque|porém|embora|pois|portanto|já que)\b'
  denied_before: '\b(?:não(?! só| apenas)|nenhum\w*|nunca|nada|jamais|tampouco|longe de|exclu[íi]\w*|descart\w+|sem|nem|em vez de)\b(?: \S+){0,6}'
  denied_after: ' *[:?=] *não\b(?! \w)|(?: \w+){0,2} não fo\w+ (?:usad|utilizad)| fo(?:i|ram) (?:excluíd|descartad|substituíd)|(?: \w+){0,4}\?'
  advice: (?:por favor )?(?:limp|apagu|exclu|baix|import)[ae]r?\b|se você\b
  machinery: '\b(?:navegador|cdn|dns|roteador|cookies|imagens|senha)\b(?: \w+){0,6}'
  other_thing: ' (?:do|no)(?: seu)? navegador'
  dated_before: '\b(?:atualizad\w+|atualização|obtid\w+|verificad\w+|coletad\w+|recolhid\w+|capturad\w+|consultad\w+|registrad\w+|datam|<data>(?: \w+){0,2} (?:de|do|da|em|são))\b[^!?\n]{0,25}'
  not_dated: \b(?:até|vence em|a partir de)
  as_of: <data> (?:são )?de
  ago_before: há
  ago_after: atrás
  few: alguns, algumas, vários, várias, poucos
  yesterday: ontem
  last: {week: semana passada, month: mês passado, year: ano passado}

notices:
  failed: "Nota: esta resposta não passou em uma verificação automática."
  sample: "Nota: esta resposta usa dados de exemplo, não dados reais."
  stale: "Nota: os dados desta resposta podem estar desatualizados."
  stale_since: "Nota: os dados desta resposta são de {date} e podem estar desatualizados."
  date_and_time: "{date} às {time} UTC"

sentences:
  abbreviations: aprox, art, av, máx, mín, pág, págs, tel
  false_stops:
    - '\b(?:jan|fev|abr|jun|jul|ago|set|out|nov)\.(?= \d)'
  not_abbreviations: []

questions:
  openings:
    - '(?:você )?(?:quer|deseja|gostaria|prefere)\b'
    - '(?:qual|quais)\b'
  lead_ins:
    - '(?:com|por) '
  requests:
    - '(?:por favor, )?(?:especifique|indique|esclareça) '
  courtesies:
    - 'claro|com certeza|olá|obrigad[oa]|desculpe|por favor|boa pergunta|por exemplo'
    - '(?:a )?(?:sua )?pergunta é (?:um pouco )?ambígua'
    - 'preciso (?:de mais|saber)\b.*'
  examples:
    - 'por exemplo\W.*\bou\b'
  disguised_claims:
    - '\bsabia que\b'
    - ', (?:certo|né|não é)\?'

phones:
  cues: telefone, fone, telemóvel, celular, ligue, ligar, liga
  fillers: para, nos, no, o, é, número

examples:
  quantities:
    dura 3h10: 190 minute
    "R$ 1,2 mi": 1200000 BRL
    um ano e meio: 1.5 year
    R$ 1.234,50: 1234.50 BRL
    R$ 3,2 bilhões: 3200000000 BRL
    cento e vinte e cinco: "125"
    dois mil reais: 2000 BRL
    49 € por mês: 49 EUR /month
    5 dias úteis: 5 day
  dates: {27 de janeiro de 2024: 2024-01-27, 1º de maio de 2024: 2024-05-01}
  clocks: {17h30: "17:30", às 18h: "18:00"}
  invented_source: ["O prazo é de 30 dias (Fonte: Manual).", "Segundo o documento 7, o frete não é cobrado."]
  no_source: [A fonte fica a 20 metros da casa.]
  stale:
    - Os preços podem não estar atualizados.
    - Os dados são de 10 de março de 2026.
    - Os dados foram obtidos há três dias.
    - O preço atual pode ser diferente.
    - Não posso garantir que o preço ainda seja válido.
  not_stale:
    - Os preços não estão desatualizados.
    - Nenhum dado em cache foi usado.
    - Os dados obsoletos foram excluídos.
    - O preço antigo era maior.
  sample: [Estes são dados de exemplo.]
  not_sample: [Estes não são dados de exemplo.]
  clarifying: ["Claro! Você quer os últimos 365 dias?"]
  not_clarifying: ["O norte vendeu mais, você quer os detalhes?"]
