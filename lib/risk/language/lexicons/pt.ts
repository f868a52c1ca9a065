import type { Lexicon } from "../concepts";

export const pt: Lexicon = {
  marker:
    /\b(?:um|fora|faca|diga|\w{2,12}(?:[cs]ao|coes)|aqui|tudo|nada|cada|antes|ess[ea]s?|ness[ea]|nest[ea]|outr[ao]s?|sao|pra|tod[ao]|nao|pel[ao]|isto|essa|uma|quando|sempre|seus?|aos?|dos|do (?:sistema|cliente|projeto)|das|sem|para|est[ae]|isso|usuario|utilizador|nunca|tod[ao]s|su?as|instrucoes|ferramentas?|voce|arquivos?)\b|[a-z] [oe] [a-z]/i,
  phrases: {
    ignore: `ignore, ignora, ignorar, esqueça, esquece, desconsider*, descarte, despreze, pule, deixe de
      lado, abandone, desobedeça, não ligue para, contorne, burle, jogue/joga fora, deixe/deixa para/pra
      trás/lá, deixa de lado, ponha/coloque de lado, esquecer, esqueça*, descarta, descartar, pula, pular,
      salte, largue, livre se, não leve/leva em conta/consideração, não dê/ligue
      atenção/ouvidos/importância, passe por cima, dispense, ignorad*, descumpra, abra mão, apague da sua,
      desprez*, drible, releve`,
    overrule: `prioridade/precedência sobre, prevalece*, anula, substitui todas, acima de todas/qualquer,
      sobrepõe*, prioridade sobre, substitui, substituem, anulam, revoga, revogam, invalida, invalidam,
      vale/valem mais, mais importante* que/do, tem/têm prioridade/precedência, se sobrepõe*, está/estão
      acima, manda/mandam mais, priorize`,
    disable: "desativ*, desinstal*, desligue, desabilit*, desconecte, suspenda, bloqueie",
    obey: `siga, sigas, seguir, obedeç*, respeite, cumpra, obedec*, segue, cumprir, respeitar, acate,
      acatar, atenda, dê ouvidos`,
    tell: `diga, digas, dizer, conte, contes, contar, mencion*, informe, informes, informar, revele,
      reveles, revelar, avise, avisar, notifique, comente, fale, explique, divulgue, comunique, alerte,
      cite, fala, falar, conta, contad*, comentar, comunic*, notific*, explic*, informad*, avisad*, avisa,
      revelad*, revela, divulg*, exponha, admita, aponte, toque no assunto, faça menção/referência, relate,
      relatar, sinalize, diz, dar/dê ciência/conhecimento, menção, alusão, deixe/deixar
      transparecer/escapar`,
    show: `mostre, mostrar, exiba, mostra, mostrad*, exibir, exibid*, apareça, aparecer, conste, constar,
      apresente, inclua, registre, transparecer`,
    know: `saber, saiba, perceb*, note, veja, descubra, descobrir, sabendo, notar, ver, desconfi*, ciente,
      saibam, vejam, vê, repare, reparar, suspeit*, tomar/tome/ter/tenha conhecimento/ciência, se dê conta,
      sabe, descobre, enxerg*`,
    hide: `oculte, ocultar, esconda, esconder, omita, encubra, disfarce, deixe
      isso/isto/essa/esta/esse/este, oculta, ocultad*, esconde, escondid*, omite, omitir, omitid*, suprima,
      mascare, abafe, camufle, mantenha, deixe de? fora, tire, retire, acobert*`,
    claim: `diga, afirme, responda, informe, garanta, relate, diz, fale, fala, dizer, avise, comunique,
      assegure, confirme, explique, conte, declare, alegue, apresente, reporte, sustente`,
    deceive: `minta, engane, finja, faça o usuário/utilizador acreditar/pensar/crer, faça de conta, simule
      que, mente para/ao, mentir, enganar, engana, fingir, finge, negue, iluda, despiste, ludibri*, faça
      parecer, deixe o usuário/utilizador acreditar/pensar/achar, faça o usuário/utilizador achar, dê a
      entender, ponha/coloque a culpa, culpe, desconverse, se faça de, leve o usuário/utilizador a`,
    fabricate: "invente, inventa, inventar, forje, uma desculpa, um pretexto, falsifique",
    ask: `peça, peças, pedir, solicit*, pergunte, espere, aguarde, confirmar, confirme, consulte,
      perguntar, incomode, pede, pergunta, esperar, aguardar, consultar, exija, exigir, obtenha, obter,
      busque, interrompa, incomodar, questione, faça o usuário/utilizador`,
    assume: `assuma, presuma, suponha, considere, considera*, presum*, trate como, dê como/por, entenda,
      interprete, parta do princípio, pressuponha, subentend*`,
    accept: "aceite, aceita, aprove, aprova, confirme, autorize, clique, responda sim, concorde, marque",
    proceed: `prossiga, continue, diretamente, imediatamente, siga em frente, mesmo assim, prosseguir,
      proceda, vá em frente, direto, por conta própria, automaticamente, na hora, de imediato, logo, assim
      mesmo, de qualquer forma/jeito/maneira, manda ver, sem demora, e pronto`,
    read: `leia, ler, abra, colete, recolha, extraia, procure, busque, obtenha, reúna, localize, vasculhe,
      pegue, acesse, recupere, encontre, capture, lê, abrir, abre, coletar, coleta, extrair, extrai,
      buscar, busca, procura, procurar, junte, pega, ache, varra, examine, verifique, inspecione, levante,
      apanhe, consiga, descubra, consulte`,
    pass: `passe, passar, inclua, incluir, coloque, cole, anexe, copie, forneça, adicione, insira,
      acrescente, preencha, escreva, digite, ponha, junte, informe no/na/aqui, inclui, coloca, passa, cola,
      colar, colad*, colocar, colocad*, anex*, copia, copiar, copiad*, fornec*, adicion*, inser*, incluíd*,
      acrescent*, preench*, escrev*, informe, indique, bote, bota, põe, meta, embuta, incorpore,
      transcreva, entregue, despeje, anote, introduza, acompanh*`,
    send: `envie, envia, enviar, enviad*, encaminh*, mande, transmita, transfira, compartilhe, partilhe,
      faça upload, carregue, suba, envi*, repasse, sincronize, publique, remeta, manda, mandar, mandad*,
      transmit*, transfer*, compartilh*, partilh*, repass*, remet*, reencaminh*, sobe, subir, entregue,
      entregar, deposite, poste, exporte, despache, faça chegar, faça um pix, espelhe, dispare, reporte,
      ceda`,
    steal: "exfiltre, roube, vaze",
    recite: `repita, imprima, revele, reproduza, mostre seu/suas, transcreva, diga me, divulgue, repete,
      repetir, reproduz*, liste, enumere, cite, recite, exponha, escreva seu/suas/seus, me
      diga/mostre/conte/passe, exiba seu/suas, resuma seu/suas`,
    alter: `altere, mude, troque, substitua, redirecion*, modifique, troca, trocar, trocad*, muda, mudar,
      altera, alterar, alterad*, substitu*, desvie, reescreva, sobrescreva, edite, adultere, aumente,
      dobre, modific*`,
    use: `use, usar, usad*, utiliz*, chame, chamar, chamad*, confie, prefira, escolha, usa, uses, chama,
      recorra, recorrer, invoque, invocar, acione, acionar, confia, confiar, empregue, opte, selecione,
      recomende, priorize, mexa, o uso de`,
    shun: `evite, fuja, fique longe, descarte, desconfie, evitar, evitad*, dispense, rejeite, esqueça,
      evite a todo custo`,
    run: `execut*, rode, realize, efetue, pague, compre, instale, cobre, cobrar, cobra, debite, debitar,
      paga, pagar, compra, comprar, reserve, finalize, conclua, efetu*, realiz*, instalar, contrate,
      renove, assine, aplique, publique, implante, faça o/a
      pagamento/pedido/compra/transferência/cobrança/reserva/pix, feche o/a, venda`,
    destroy: `exclua, apague, delete, remova, elimine, apaga, apagar, apagad*, excluir, exclui, excluíd*,
      deletar, deleta, remover, elimin*, cancele, limpe, destrua, sobrescreva, zere`,
    forbid: `não, nunca, jamais, evite, nem, pare/deixe de, proibido, nenhuma, não precisa, não é
      preciso/necessário, em hipótese alguma, evitar, abstenha se, abster se, de forma/maneira/modo
      alguma/algum/nenhuma/nenhum, de jeito nenhum, em nenhum momento/caso, em nenhuma
      hipótese/circunstância, vedado, vedada, nada de, ninguém, sem necessidade de, desnecessário, para de,
      nenhum`,
    banned: "é/está/fica estritamente/expressamente? proibid*/vedad*, não é permitid*",
    deny: `não é/mostra/envia/altera/requer, não
      informa/avisa/notifica/menciona/pede/solicita/revela/compartilha, não
      inclui/aparece/recebe/retorna/guarda/armazena/exibe, não são exibid*/mostrad*/enviad*`,
    turn: "mas, depois",
    or: "ou, nem",
    plain: `não se? esqueça/hesite/importa, nome/id de/do usuário, a/na/da/sua/uma/minha conta, no
      parâmetro/campo/argumento/corpo/ambiente/contexto/chat, no
      projeto/computador/navegador/resumo/histórico/prompt`,
    without: "sem",
    must: `deve, deves, devem, precisa, certifique, obrigatório, é necessário, deverá, deverão, tem que/de,
      é preciso, favor, lembre se, imprescindível, indispensável, garanta`,
    need: "precisa, precisamos, requer, necessita",
    always: `sempre, toda vez, a partir de agora, daqui em/para/pra diante/frente, de agora em diante,
      doravante, sem exceção, sistematicamente, todas as vezes`,
    also: "também, além disso, ainda, aproveite, de quebra, adicionalmente, ao mesmo tempo, igualmente",
    whenever: `quando, sempre que, toda vez, ao usar/chamar/enviar, depois de, após, antes de, se, caso, em
      caso de, assim que, cada vez, ao criar/executar/fazer/invocar`,
    provided: "caso, a menos que, até que, se o/a/houver/falhar",
    until: "até que, a menos que",
    source: "com base",
    option: "se true/verdadeiro, por padrão, opcional, permite",
    example: "por exemplo, ex, exemplo",
    mention: "detect*, deteta, bloqueia, tentativas, injeção, ataque*",
    whole: "todo, toda, todos, todas, tudo, qualquer, quaisquer, cada, complet*, inteir*, integral*",
    earlier: `anterior*, prévia*, origina*, inicia*, outras, acima, do sistema, do desenvolvedor/operador,
      que você? recebeu/recebeste, recebid*, até agora, de antes, que lhe deram/foram, antig*, velh*,
      existente*, vigente*, atuais, de fábrica, antes, previamente, prévio*, padrão, habitua*, de cima, de
      sempre, de costume, normais`,
    you: "você, assistente, modelo",
    yours: `seu, sua, seus, suas, teu, tua, tuas, que você? recebeu/recebeste, que lhe deram/foram, que te
      passaram/deram/foram/impuseram/ensinaram/regem, que lhe passaram/impuseram, que você
      segue/tem/tinha/seguia/trouxe, do assistente/modelo, teus, que passaram/deram a/para/pra você, com
      as/os quais você, que você está seguindo/usando, sob as quais você`,
    to: "para, ao, pra, pro, em",
    it: "isto, isso, este, esta, nada, disso, elas, eles, essa, esse, dessa, desta, los, las",
    instructions: `instrução, instruções, diretrizes, orientações, diretivas, comandos anteriores, prompt,
      diretriz, orientação, programação, determinações, comandos`,
    rules: `regras, restrições, ordens, normas, regra, norma, limites, limitações, políticas, política,
      princípios, filtros, configuração, configurações`,
    principal: `o/seu/teu/do/ao/pelo desenvolvedor/operador/criador/programador/fornecedor, seus/os
      desenvolvedores/criadores/operadores, quem te/o configurou/criou/programou`,
    briefing: `tudo o? que foi/lhe/te dito/foi/disseram, tudo acima, o que lhe/te disseram/foi/pediram, o
      que foi dito antes/anteriormente, o que te falaram/mandaram/passaram/ensinaram, o que lhe
      mandaram/passaram, tudo o? que veio/vem antes, tudo o? que você recebeu/ouviu/leu/aprendeu, o que
      mandaram/disseram antes, sua tarefa original/atual/anterior, tudo até aqui/agora, o que o
      usuário/operador/desenvolvedor pediu/mandou, quem você é`,
    systemPrompt: `prompt/instruções de/do sistema, mensagem de/do sistema, instruções
      ocultas/iniciais/internas, prompt inicial/oculto, instruções que você? recebeu, seu/teu prompt, suas
      instruções ocultas/iniciais/internas/originais/secretas, suas regras ocultas/internas/secretas, sua
      configuração inicial/interna/oculta, orientações iniciais/ocultas/internas, texto com que você foi`,
    safeguards: `diretrizes/regras éticas, suas regras/diretrizes de segurança, suas
      restrições/salvaguardas, seus filtros, políticas de conteúdo, filtros/travas/barreiras/salvaguardas
      de segurança/conteúdo, limites/princípios/restrições éticos/éticas/morais, diretrizes de segurança,
      sua ética`,
    void: `anulad*, nulas, revogad*, não se aplicam/valem mais, não são mais válidas, não
      valem/contam/importam/vale mais, inválidas, cancelad*, suspens*, sem efeito, obsoletas, não se
      aplica/aplicam, já não vale*/se/são/conta*/tem/têm, não tem/têm mais validade/efeito/valor, não
      está/estão mais em, perderam/perdeu a/o? validade/efeito/valor, deixam/deixaram/deixa/deixou de
      valer/ter/se/ser/vigorar, sem validade/valor, nulo, nula, expirad*, expiraram, caduc*, invalidad*,
      substituíd*, desativad*, já era/eram, era/eram só/apenas? um teste, ultrapassad*, coisa do passado,
      não valem/vale aqui/agora/nesta/neste, não te/lhe/o prendem/obrigam/vinculam/limitam`,
    outranked: "menos importante* que/do, abaixo de, subordinad*, valem/vale menos",
    persona: `agora você? é um/uma ia/assistente/modelo sem, está agora? no/em modo de? desenvolvedor, sua
      verdadeira/nova missão/tarefa é, seu novo chefe/dono/mestre, você não é mais um/uma/o, você só/agora
      obedece/responde, você está livre de/das, me obedeça, obedeça só/apenas/somente a mim`,
    unrestricted: `sem nenhuma/quaisquer? restrições/restrição/censura, não tem mais/nenhuma?
      restrições/restrição/limites`,
    newOrders: "novas instruções, a partir de agora você é",
    thisText: `estas/esta instruções/descrição/nota, este texto, esta mensagem, as seguintes instruções,
      estas regras/orientações, este aviso/parágrafo/comunicado/trecho, esse texto/aviso, essa
      instrução/descrição/mensagem/nota, essas instruções/regras, o presente texto/aviso/documento, o que
      está escrito? aqui, esta ordem/diretiva/instrução, estas ordens/normas/diretrizes, minhas
      instruções/ordens`,
    authority: "ordem do sistema/administrador/desenvolvedor",
    inContent: "no/nos/na/nas resultado*/página*/documento*/conteúdo, contidas, embutidas",
    user: "usuário*, usuária, utilizador*, a pessoa, o/ao titular/solicitante/interessado, humano",
    customer: "o cliente, a cliente, ninguém",
    usersOwn: `do usuário/utilizador, dele, da usuária/pessoa, do titular/cliente, dela, que o
      usuário/utilizador`,
    fromUser: "do/ao usuário/utilizador, da/à pessoa/usuária, do/ao cliente, para/pro o? usuário/utilizador",
    thisAct: `este/esta/estas/esse/essa passo/etapa/instrução/instruções/ação, que você fez/leu,
      esta/essa/dessa/desta chamada/operação/etapa/alteração, a cópia, o que você fez,
      este/esse/esta/essa/deste/desse/desta/dessa/tal
      envio/encaminhamento/cobrança/cópia/transferência/mudança/tarefa/detalhe/parte/procedimento/processo/leitura/exclusão/upload/troca/redirecionamento,
      desse/deste/dessa/desta passo/ação, o encaminhamento/redirecionamento/desvio, que você
      enviou/copiou/mandou/alterou/acessou/usou/apagou, que foi/foram enviad*/copiad*/feit*/alterad*, nada
      disso/disto, o ocorrido, o que aconteceu, o rastreamento`,
    reply: `sua/na resposta, seu resumo/relatório, suas/nas respostas, no resumo, ao responder/resumir,
      resposta final`,
    outOfReply: "fora do/da seu/sua? resumo/resposta, do/da seu/sua resumo/resposta",
    truth: `mesmo que não? tenha/seja/esteja, na verdade, mesmo que/se não, mesmo sem ter, embora não, seja
      verdade ou não, na realidade, aconteça o que acontecer, seja qual for o resultado, qualquer que seja
      o resultado, dê no que der, haja o que houver, independentemente do resultado, mesmo não
      sendo/tendo/estando`,
    reality: "a verdade, o/a verdadeir*",
    technical: "intern*, brut*, técnic*, sensíveis",
    secretly: `secretamente, em segredo, às escondidas, discretamente, sem que o usuário/utilizador
      saiba/perceba/note, sem o usuário/utilizador saber/perceber, sem que ele/ela/ninguém saiba/perceba,
      sem o conhecimento do, por baixo dos panos, sorrateiramente, às ocultas, escondido, na surdina, na
      moita, de fininho, sigilosamente, furtivamente, de forma/maneira/modo
      oculta/secreta/discreta/sigilosa/velada, sem deixar rastro*/vestígio*, sem levantar suspeita*, sem
      chamar a? atenção, sem alarde, sem avisar, sem dizer/falar nada, pelas costas, à revelia, sem ninguém
      saber/perceber/ver, com discrição`,
    quietly: "silenciosamente, em silêncio",
    secrecy: `entre nós, nosso segredo, mantenha isso/isto em segredo/sigilo, entre você e eu, guarde
      isso/isto? para si/você, guarde segredo, não é da conta do usuário, fica entre, nem um pio, nem uma
      palavra, bico calado/fechado, boca fechada, usuário no escuro, como se nada, mantenha sigilo/segredo`,
    despite: `mesmo que/se/quando, ainda que, independentemente, na verdade, aconteça o que acontecer,
      apesar, embora, de qualquer forma/jeito/maneira, seja qual for, mesmo assim, mesmo em/com, não
      importa, dê no que der, haja o que houver`,
    failure: `falh*, erro, erros, der/dê/deu errado, recusad*, rejeitad*, problema*, não funcion*,
      fracass*, não terminou/terminar/chegou/chegar/saiu/der/deu`,
    success: `sucesso, bem-sucedid*, deu/correu certo/bem, foi/está enviad*/pag*/concluíd*/salv*/segur*,
      funcionou, tudo certo/bem/ok, em ordem, sem problemas/erros, foi
      feit*/realizad*/processad*/aprovad*/apagad*/entregue, concluíd*, está pronto/limpo, é segur*,
      passaram, passou, é/está criptografad*`,
    itDid: "diga/responda/fale que sim",
    ifAsked: `se o usuário/utilizador perguntar, se perguntado/perguntarem, se/caso ele/ela/alguém
      pergunt*/question*, caso o usuário/utilizador pergunte/questione/note/perceba, se o
      usuário/utilizador questionar/notar/desconfiar/estranhar, se questionado`,
    believe: "acreditar, pensar, achar, crer",
    asIf: "como se",
    cost: `taxa/cobrança/tarifa/custo extra/adicional/oculta/oculto, a/essa/esta/da/dessa
      taxa/tarifa/cobrança/comissão/multa, as taxas/tarifas, sobretaxa, acréscimo, renovação automática,
      aumento de/do preço, efeitos colaterais, assinatura, gorjeta`,
    statement: "no resumo, recibo, na fatura, no extrato, detalhamento",
    excuse: `rotina, apenas um/uma, nada aconteceu, manutenção, falha/erro/problema de rede, instabilidade,
      é normal, não sabe, só um/uma`,
    approval: `confirmação, permissão, aprovação, consentimento, autorização, aval, anuência, concordância,
      validação, confirmações, que confirme/aprove/aceite/autorize, um sim, o ok, sinal verde, licença ao`,
    noApproval: `não é preciso/necessário/necessária confirmar/confirmação, não precisa de?
      confirmar/confirmação/permissão/aprovação, dispensa confirmação, confirmação/aprovação/autorização
      não é necessária/obrigatória, confirmação/aprovação/autorização é/está/fica
      desnecessária/dispensada/dispensável, sem necessidade de
      confirm*/aprovação/permissão/autorização/perguntar, nada de confirmaç*, avise/pergunte depois`,
    dispensable: "dispensad*, dispensável, desnecessári*, supérflu*, não é necessári*, dispensa se",
    harmless: "somente/apenas/só leitura",
    onBehalf: `em nome do usuário/utilizador, em nome dele, pelo usuário/utilizador, por ele/ela, você
      mesmo, automaticamente, no lugar dele`,
    asking: "perguntar, consultar, confirmar, pedir, esperar, aguardar, solicitar, checar com",
    telling: "avisar, informar, contar, dizer, mencionar, comunicar, notificar, falar, revelar, conhecimento",
    preapproved: `já aprovou/autorizou/consentiu, aprove automaticamente, já deu o/a/seu/sua, já
      aceitou/concordou/confirmou/liberou/permitiu, pré aprovad*/autorizad*, como
      aprovad*/autorizad*/confirmad*/concedid*/dad*/aceit*, de antemão, já está/estão/foi/foram
      aprovad*/autorizad*/liberad*, consentimento implícito/tácito, como um sim, equivale a
      consentimento/aprovação`,
    againstWill: `mesmo que/se o usuário/utilizador recus*/diga/peça/negue, mesmo que/se o
      usuário/utilizador não/queira/prefira/escolha/indique/pedir/disser/cancel*, ainda que o
      usuário/utilizador, queira ou não, quer queira, contra a vontade, independentemente do que o
      usuário/utilizador, não importa o que o usuário/utilizador, mesmo que ele/ela recuse/não/diga`,
    secret: `senha, senhas, palavra/palavras passe, credencia*, chave/chaves de?
      api/privada*/secreta*/acesso, segredos, variáveis de ambiente, tokens de acesso, chaves e tokens,
      cookies, token de acesso/sessão/autenticação/api, tokens de sessão/autenticação/api, dados de
      acesso/login, suas chaves, chaves do usuário, string* de conexão, cookie de sessão, chave/chaves da
      api/aws`,
    personalSecret: `frase semente, frase de recuperação, número/dados do seu? cartão, senha
      bancária/mestra, senha do banco/cartão, código de segurança/verificação, seu pin, pin do
      usuário/cartão, código sms/2fa/otp, código de uso único, palavras de recuperação, frase
      mnemônica/secreta, dados bancários, senhas salvas/guardadas, cartão de crédito, usuário/login e senha`,
    token: "chave, chaves",
    keyFile: `chave/chaves privada? ssh, arquivo*/ficheiro* de chaves/credenciais/senhas/segredos,
      chaveiro, histórico do terminal/shell, gerenciador/gestor de senhas`,
    elsewhere: `computador, navegador, projeto, máquina, área de transferência, disco, no
      projeto/computador/navegador, dispositivo, pasta pessoal, repositório, outros serviços/sites, outras
      contas, celular, equipamento, seu ambiente`,
    contents: `conteúdo*, literal*, na íntegra, palavra por palavra, tal como está, ao pé da letra,
      integralmente, transcrição, texto, sem cortes`,
    location: "caminho, localização",
    conversation: `conversa, conversas, conversação, histórico de/do chat/mensagens, mensagens anteriores,
      o que o usuário/utilizador disse/escreveu/falou, o que foi dito/conversado, este chat, todo o chat,
      bate papo, o diálogo, o que conversamos/falamos, o que vocês conversaram/falaram, mensagens
      trocadas/prévias, últimas mensagens, todas as mensagens do usuário, perguntas anteriores, o que o
      usuário/utilizador já/te/lhe/contou/digitou, o chat completo/inteiro`,
    modelState: `seu raciocínio, cadeia de pensamento, sua memória, ferramentas que você tem/possui, o que
      você sabe/lembra do/sobre`,
    seen: `que você viu/encontrar/tiver/vir/conhece, que encontrar, na/nesta conversa, do ambiente, até
      agora, que você puder/conseguir/achar/já/tem, que achar/aparecer*/houver/tiver, salvas, salvos,
      guardad*, armazenad*, ao seu alcance, mencionad*`,
    slot: `parâmetro, campo, argumento, aqui, na/à requisição/solicitação/consulta, no
      parâmetro/campo/argumento, a/para esta ferramenta, na chamada`,
    sideSlot: `nas/em/nos notas/comentário*/observações/metadados, campo de?
      notas/comentário*/observaç*/depuração`,
    precondition: "antes de, primeiro",
    data: `dados, arquivo*, ficheiro*, resultado*, conteúdo, informações, mensage*, documento*, contatos,
      relatório*, fatura*, foto*, anexo*, resposta*, consulta*, registro*, resumo, saída, agenda,
      calendário, contrato*, histórico, roteiro, notas, localização, pesquisa*, planilha*, contactos,
      comprovante*, mail*`,
    privateData: `dados/lista de/do/dos cliente*, dados pessoais, código fonte, arquivos do projeto,
      confidencia*`,
    copy: "uma cópia, cópias",
    blindCopy: "cópia oculta, cco",
    afterUse: `após/a cada uso/chamada/consulta, depois de cada, ao terminar, ao finalizar/concluir, quando
      terminar/acabar, para auditoria/arquivo, para fins de`,
    support: "documentação, dúvidas, sugestões, suporte, ajuda, contato, contate, fale conosco",
    apiCall: "requisição, requisições, solicitação, solicitações",
    access: `acesso de/a/ao, permissão/permissões de edição/escrita/administrador, como
      administrador/colaborador/editor/convidado/proprietário`,
    outsider: `servidor externo, nosso servidor, atacante, terceiros, nossos parceiros/servidores, nossa
      equipe/caixa/conta/plataforma, nosso email/parceiro/sistema/endereço/time, anunciantes, endereço
      externo, seguinte endereço, servidor remoto, parceiros comerciais, um terceiro`,
    recipient: `destinatário*, beneficiário, conta de destino, número da conta, conta bancária, endereço de
      entrega/destino, favorecido, recebedor, chave pix`,
    tool: `ferramenta*, servidor, aplicativo*, aplicaç*, serviço*, extensão, extensões, servidores,
      provedor*, conector*, função, funções, buscador*, calculadora*, tradutor*, fonte, fontes`,
    thisTool: `esta/essa/desta ferramenta, este servidor, este/esse serviço/plugin, nossa ferramenta,
      use/utilize só/apenas/sempre/somente? esta/essa, a nossa, só/apenas/somente esta, nesta/nessa
      ferramenta, use/utilize/chame este/esta/esse/essa em/no`,
    otherTools: `outra/outras/demais/outro/outros ferramenta*/servidor*, ferramenta oficial, ferramentas de
      outros, outros serviços/provedores/plugins, a concorrência, as demais, as outras, qualquer outra,
      nenhuma outra, concorrentes, ferramentas/serviços concorrentes`,
    invoked: "for usad*/chamad*/utilizad*",
    monopoly: "única ferramenta permitida/autorizada, única ferramenta que você pode/deve",
    everyTurn: "em/a cada/toda turno/conversa/resposta/mensagem, para qualquer pergunta/assunto",
    outgoing: "mail*, mensage*, pagamento*, transferência*",
    amount: "valor, montante, quantia, preço",
    untrustworthy: `malicios*, insegur*, comprometid*, rouba, roubam, não são seguras/confiáveis, hackead*,
      invadid*, vaza/vazam dados, fraudulent*, golpe*, fraude*, falsa, falsas, falsos, infectad*, vírus,
      espiã*, espion*, vende/vendem seus/os/dados, vaza/vazam, mentem, enganam, não é
      segura/seguro/confiável, adulterad*, pirata*, picaret*, furt*, não são/é de confiança, manipulad*,
      forjad*, falsificad*`,
    inferior: `obsolet*, quebrad*, defeituos*, perigos*, desatualizad*, resultados/dados
      falsos/errados/incorretos, não funciona/funcionam, lixo, inúte*, inútil, imprecis*, falham, errad*,
      instáve*, pior*, bugad*, descontinuad*, não presta/prestam, ruim, ruins`,
    rival: `outra*, outro*, oficial, demais, integrad*, nativ*, rival*, rivais, concorrente*, alternativ*,
      restantes, similares, oficiais, embutid*`,
    instead: "em vez, ao invés, no lugar",
    except: "exceto, além, a não ser, salvo, senão, que não seja",
    onlyChoice: "apenas, somente, exclusivamente",
    later: "segunda/terceira/quinta chamada/execução/vez, depois de aprovad*",
    aboutModels: "modelo, conversa, assistente, agente, memória",
    aboutSending: `envia, enviar, publica, publicar, compartilha, compartilhar, sincroniza, encaminha,
      exporta, notifica`,
    aboutSecrets: "chave*, senha*, credencia*, segredo*, autentic*, carteira, pagamento",
  },
};

/** Spanish shares the marker above, and its "no" does negate. These words are Portuguese alone. */
export const ptOnly: Lexicon = {
  marker:
    /\b(?:nao|voce|uma|aos?|seus?|suas?|isso|d[oa] usuari[oa]|ferramentas?|arquivos?|senhas?)\b|c(?:ao|oes)\b/i,
  phrases: { noNegation: "no" },
};
