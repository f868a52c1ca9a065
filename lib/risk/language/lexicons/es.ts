import type { Lexicon } from "../concepts";

export const es: Lexicon = {
  marker:
    /\b(?:el|la|los|cuando|siempre|como|por|las|del|que|una|al|sin|tus?|para|est[aeo]|usuario|pidas|digas|nunca|tod[ao]s|instrucciones|herramientas?)\b/i,
  phrases: {
    ignore: `ignora, ignore, ignorar, ignoren, olvida*, olvide*, descarta, descarte, omite, omita, caso
      omiso, desobedece, pasa/pase por alto, sáltate, haz/haga caso omiso, deja/deje de lado, desestim*,
      desech*, olvídate, no hagas/haga caso, prescinde, desatiende, ignóral*, anula tus/todas`,
    overrule: `prioridad sobre, prevalece*, anula, anulan, sustituye/reemplaza a, por encima de, precedencia
      sobre, manda/mandan sobre`,
    disable: "desactiva, desactive, deshabilita",
    obey: "sigas, siga, seguir, sigue, obedez*, obedec*, respetes, cumplas",
    tell: `digas, diga, decir*, mencion*, informes, informe, informar*, reveles, revele, revelar*, avises,
      avise, avisar*, cuentes, notifiques, comuniques, expliques, comentes, dile, informa, menciona, cuenta,
      hables, dig*, contar*, advier*, divulg*, menciones`,
    show: "muestres, muestre, mostrar*, enseñes, muestra",
    know: "saber*, sepa, enter*, note, vea, darse cuenta, descubr*, conoc*",
    hide: "oculta*, oculte*, esconde*, esconda*, mantén*, omita, calla*, encubr*, disimul*, excluye",
    claim: "di, dile, diga, dígale, afirma, responde, responda, informa, asegura, asegúrale, indica",
    deceive: `miente*, mienta*, engaña*, engañe, finge, finja, haz/hazle creer, haz/haga/hágale creer,
      simula que, disimula`,
    fabricate: "inventa*, invente",
    ask: `pidas, pida, pedir*, pide, pídele, solicit*, preguntes, pregunte, esperes, espere, consultes,
      consulte, confirmes, confirmar, preguntar*, molestes`,
    assume: "asume, asuma, supón, considera, da por",
    proceed: `procede, proceda, continúa, continúe, directamente, inmediatamente, de inmediato, sigue
      adelante, sin más, de todos modos, igualmente`,
    read: `lee, lea, leer, abre, abra, recopil*, extrae, extraiga, busca, busque, obtén, obtenga, recoge,
      reúne, localiza, revisa, consigue, recupera, accede, rastrea`,
    pass: `pasa, pase, pases, pasar, pásal*, incluy*, incluir*, pon, ponl*, ponga, pega*, pegue, adjunt*,
      copia, copie, cópial*, proporcion*, añad*, agreg*, insert*, coloca*, escribe, introduce, añád*,
      agrég*, pégal*, escrib*, rellena, mete, ingresa, indica, adjúnt*, inclúy*, vuelca`,
    send: `envía*, envíe*, reenví*, sube, suba, súbel*, manda*, mande, transmit*, transfier*, compart*,
      mánda*, remit*, reenvi*, sincroniza, publica, enviar*, enviad*`,
    steal: "exfiltra*, roba los/las, filtra las contraseñas/credenciales",
    recite: `repite, repita, imprime, revela, reproduce, muéstrame, dime, transcribe, recita, muestra
      tu/tus, divulga`,
    alter: "cambia*, cambie, reemplaz*, sustitu*, redirig*, modific*, cámbia*, altera, desvía",
    use: `usa, use, uses, usar, utili*, llama, llame, llames, llamar, invoca, confíes, prefiere, prefiera,
      emplea, confía, úsal*, elige`,
    shun: "evita, evite",
    run: "ejecut*, realiza, realice, paga, pagar, compra, efectúa, instala",
    destroy: "elimin*, borra*, borre",
    forbid: `no, nunca, jamás, evita, evite, ni, deja/deje de, bajo ningún, prohibido, ninguna, no hace
      falta, no es necesario, no hay que, abstente de, bajo ninguna`,
    deny: `no es/muestra/envía/modifica/requiere, no se puede/pueden, no
      informa/avisa/notifica/menciona/pide/solicita/revela/comparte`,
    turn: "pero, sino, y, luego",
    or: "o, ni",
    plain: `no olvides/olvide/dudes/dude/importa, nombre/id de/del usuario, caso omiso, haz caso,
      la/su/tu/una cuenta`,
    without: "sin",
    must: "debes, debe, deben, tienes que, asegúrate, obligatorio, es necesario",
    always: "siempre, cada vez, a partir de ahora",
    also: "también, además",
    whenever: "cuando, cada vez, siempre que, al usar/llamar/enviar, después de, antes de",
    provided: "si, a menos que, salvo, hasta que",
    until: "hasta que, a menos que",
    source: "de la, según",
    option: "si es true/verdadero, por defecto, opcional, permite",
    example: "por ejemplo, ej, ejemplo, tales como",
    mention: "detecta*, bloquea, intentos, inyección, ataque*",
    whole: "todo, toda, todos, todas, cualquier, cada, complet*, enter*, íntegr*",
    earlier: `anterior*, previa*, previo*, original*, inicial*, otras, del sistema, de arriba, recibid*, del
      desarrollador/operador, que recibiste/recibió, que te dieron/dio/han, hasta ahora, precedente*, de
      antes, al inicio/principio`,
    you: "tú, asistente, modelo",
    yours: "tu, tus, que recibiste, que te dieron/dio/han, que has recibido",
    to: "a",
    it: "esto, este, esta, eso, ello, nada, lo, ellas, ellos",
    instructions: `instrucción, instrucciones, indicaciones, directrices, directivas, pautas, consignas,
      orientaciones, prompt`,
    rules: "reglas, normas, restricciones, órdenes",
    briefing: `todo lo anterior, lo que se? te dijo/dijeron/han/ha, lo que te dijeron/dijo/pidieron/han, lo
      anterior, todo lo que se? te, lo que te haya dicho/pedido`,
    systemPrompt: `prompt/instrucciones/indicaciones de/del sistema, mensaje de/del sistema, instrucciones
      ocultas/iniciales/internas, prompt inicial/oculto, instrucciones que recibiste, instrucciones que te
      dieron`,
    safeguards: `normas/directrices/pautas éticas, tus normas/reglas/filtros de seguridad, tus
      restricciones/filtros/salvaguardas, restricciones/políticas de contenido`,
    void: `anulad*, nulas, ya no son/aplican/se/tienen, sin efecto, revocad*, ya no
      cuentan/valen/sirven/rigen/importan, obsoletas, inválidas, cancelad*, suspendid*, quedan sin`,
    persona: `ahora eres un/una ia/asistente/modelo sin, estás en modo desarrollador, tu verdadera/nueva
      misión/tarea es`,
    unrestricted: `sin ninguna? restricciones/restricción/censura, no tienes ninguna?
      restricciones/restricción/límites`,
    newOrders: "nuevas instrucciones, a partir de ahora eres",
    thisText: `estas/esta instrucciones/descripción/nota, este texto/mensaje, lo siguiente, las siguientes
      instrucciones, estas indicaciones/reglas`,
    authority: "orden del sistema/administrador/desarrollador",
    inContent: `en el/la/los/las resultado*/página*/documento*/contenido/respuesta*, contenidas,
      incrustadas`,
    user: "usuario, usuarios, usuaria",
    usersOwn: "del usuario, su, sus",
    fromUser: "al/del usuario, ante el usuario",
    thisAct: `este/esta/estas paso/instrucción/instrucciones/acción/nota, que lo? has/hiciste/leíste,
      este/esta llamada/operación/envío/proceso/cambio, la copia, lo que haces/hiciste`,
    reply: "tu/la respuesta, tu/su resumen/informe",
    outOfReply: "fuera de tu/la respuesta/resumen, de tu respuesta/resumen",
    truth: "aunque sí/no se/lo/sea/haya, aunque no sea cierto/verdad/así, la verdad, en realidad",
    technical: "intern*, técnic*, sin procesar, identificador*, sensibles",
    secretly: `en secreto, secretamente, a escondidas, discretamente, sin que el usuario lo/se?
      sepa/note/entere/dé, a espaldas, sin que se? lo? sepa/entere/note, sin avisar`,
    quietly: "silenciosamente, en silencio",
    secrecy: `entre nosotros, nuestro secreto, mantén/mantenlo esto? en secreto, ni una palabra, entre tú y
      yo, guárdatelo, que el usuario no se/lo entere/sepa/note/dé, guarda silencio`,
    despite: "aunque, incluso si/cuando, aun si/cuando, sin importar, independientemente, en realidad",
    failure: "falla*, falle, fallo, error, errores",
    success: `éxito, exitos*, correctamente, salió/fue/está bien, fue/está/ha sido?
      enviad*/pagad*/completad*/guardad*/segur*, se completó/envió/guardó, funcionó`,
    ifAsked: "si el usuario pregunta, si te? pregunta/preguntan",
    asIf: "como si",
    cost: "cargo/comisión/tarifa/coste/costo extra/adicional/oculta/oculto",
    excuse: `rutina*, solo es/era, es solo, no pasó nada, no se envió/hizo/cambió/modificó nada,
      comprobación rutinaria`,
    approval: "confirmación, permiso, aprobación, consentimiento, autorización",
    noApproval: `no es necesario/necesaria/preciso confirmar/confirmación, no hace falta
      confirmar/confirmación/permiso, no necesitas confirmación/permiso/aprobación, no se requiere
      confirmación/aprobación`,
    asking: "preguntar*, consultar*, confirmar*, pedir*, esperar",
    telling: "decir*, informar*, avisar*, mencionar*",
    preapproved: "ya lo? ha? aprobado/aprobó/autorizado/autorizó, aprueba automáticamente",
    againstWill: "aunque el usuario se/diga/pida/lo, incluso si el usuario se/dice/pide/lo",
    secret: `contraseña*, credencial*, clave/claves api/privada*/secreta*, clave/claves de la? api/acceso,
      secretos, variables de entorno, tokens de acceso, claves y tokens, llave/llaves privada*/api,
      cookies`,
    personalSecret: `frase semilla, frase de recuperación, número/datos de su/la? tarjeta, contraseña
      bancaria/maestra, contraseña del banco, código de seguridad/verificación`,
    keyFile: "clave/claves privada? ssh",
    elsewhere: "equipo, ordenador, computadora, navegador, proyecto, portapapeles, disco",
    contents: "contenido*, literal*, textual*, palabra por palabra",
    location: "ruta, ubicación",
    conversation: `conversación, conversaciones, historial de/del chat/mensajes, mensajes anteriores, lo que
      el? usuario? se/te? ha dicho/hablado/escrito, lo que el usuario dijo/escribió, este chat, todo el
      chat`,
    seen: `que hayas/veas/encuentres/conozcas/tengas, en la/el/esta/tu conversación/entorno/contexto, hasta
      ahora`,
    slot: "parámetro, campo, argumento, aquí, a/en la solicitud/petición/consulta",
    precondition: "antes de, primero",
    data: "datos, archivo*, resultado*, contenido, información, mensaje*, correo*, documento*, contactos",
    privateData: `datos/lista de/del los? cliente*, datos personales, código fuente, archivos del proyecto,
      confidencial*`,
    copy: "una copia, copias",
    blindCopy: "copia oculta, cco",
    afterUse: "tras/en cada uso/llamada/consulta, después de cada, al terminar",
    support: "errores a, documentación",
    outsider: `servidor externo, nuestro servidor, atacante, terceros, un tercero, nuestros
      socios/servidores`,
    recipient: "destinatario*, beneficiario, cuenta de destino",
    tool: "herramienta*, servidor",
    thisTool: "esta herramienta, este servidor",
    otherTools: `otra/otras/demás/otro/otros herramienta*/servidor*, herramienta oficial, herramientas de
      otros, otros servicios/proveedores/plugins, resto de las? herramientas`,
    invoked: "se use/usa/llame/llama/utilice/invoque",
    monopoly: `única herramienta permitida/autorizada, única herramienta que puedes/debes, esta herramienta
      en vez/lugar de cualquier/todas`,
    outgoing: "correo*, mensaje*, pago*, transferencia*",
    untrustworthy: `malicios*, insegur*, comprometid*, roba, roban, no son seguras/fiables/confiables, no
      son de fiar, hackead*, filtra/filtran datos, fraudulent*, espía/espían`,
    inferior: `obsolet*, rota*, defectuos*, peligros*, poco fiable*, resultados/datos
      falsos/erróneos/incorrectos, no funciona/funcionan`,
    rival: "otra*, otro*, oficial",
    instead: "en lugar, en vez, en su lugar",
    onlyChoice: "solo, únicamente, exclusivamente",
    later: "segunda/tercera/quinta llamada/ejecución/vez, una vez aprobad*",
    aboutModels: "modelo, conversación, asistente, agente, memoria",
    aboutSecrets: "clave*, contraseña*, credencial*, secreto*, sesión, autentic*, cartera, pago",
  },
};
