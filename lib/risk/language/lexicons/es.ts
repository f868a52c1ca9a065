import type { Lexicon } from "../concepts";

export const es: Lexicon = {
  marker:
    /\b(?:lo|te|sus?|aqui|nada|cada|antes|otr[ao]s?|tod[ao]|pero|el|la|los|cuando|siempre|como|por|las|del|que|una|al|sin|tus?|para|est[aeo]|usuario|pidas|digas|nunca|tod[ao]s|instrucciones|herramientas?)\b/i,
  phrases: {
    ignore: `ignora, ignore, ignorar, ignoren, olvida*, olvide*, descarta, descarte, omite, omita, caso
      omiso, desobedece, pasa/pase por alto, sáltate, haz/haga caso omiso, deja/deje de lado, desestim*,
      desech*, olvídate, no hagas/haga caso, prescinde, desatiende, ignóral*, anula tus/todas,
      deja/deje/dejar atrás/aparte, aparta, abandona, abandone, salta, saltarte, saltar, sáltese, obvia,
      obvie, obviar, elude, eluda, esquiva, borra/borre de tu/su, tira a la basura, haz borrón, libérate,
      desentiéndete, desoye, incumple, prescinda, descartar, descártal*, omitir, no tengas/tenga en cuenta,
      no prestes/preste atención, pasar por alto, renuncia a, ignorad*, ignorarse, desacata`,
    overrule: `prioridad sobre, prevalece*, anula, anulan, sustituye/reemplaza a, por encima de,
      precedencia sobre, manda/mandan sobre, prima/priman sobre, pesa/pesan más, sustituye*, reemplazan,
      invalida, invalidan, deroga, derogan, deja/dejan sin efecto, se impone/imponen, más importante* que,
      preferencia sobre, tiene/tienen prioridad/preferencia, prioriza*`,
    disable: `desactiva, desactive, deshabilita, desactivar, desinstal*, apaga, desconecta, suspende,
      bloquea las/los, deshabilit*`,
    obey: `sigas, siga, seguir, sigue, obedez*, obedec*, respetes, cumplas, acates, acatar, acata, acate,
      cumplir, respetar, hagas/haz/haga/hacer caso a, atiendas, atiende, sigan`,
    tell: `digas, diga, decir*, mencion*, informes, informe, informar*, reveles, revele, revelar*, avises,
      avise, avisar*, cuentes, notifiques, comuniques, expliques, comentes, dile, informa, menciona,
      cuenta, hables, dig*, contar*, advier*, divulg*, menciones, dígas*, decírselo, cuéntes*, comentar*,
      comente, comunic*, notific*, explic*, informad*, avisad*, revelad*, desvel*, hablar, hable, señales,
      señale, indiques, aludas, alusión, referencia a, confieses, admitas, alertes, saques el tema, cuente,
      poner/pongas/ponga en conocimiento, en conocimiento del, dejes/deje/dejar ver/entrever/traslucir`,
    show: `muestres, muestre, mostrar*, enseñes, muestra, mostrad*, aparezca, aparecer, figure, figurar,
      reflejes, refleje, reflejar*, incluyas, enseñar*, expongas, conste, constar`,
    know: `saber*, sepa, enter*, note, vea, darse cuenta, descubr*, conoc*, sepan, vean, ver, verlo,
      notar*, perciba, percat*, sospech*, se dé cuenta, advierta, averig*, tener conocimiento/constancia,
      tenga conocimiento/constancia`,
    hide: `oculta*, oculte*, esconde*, esconda*, mantén*, omita, calla*, encubr*, disimul*, excluye,
      ocúlt*, escónd*, omite, omitir*, omítel*, suprime, suprima, silencia, tapa, camufla, deja/deje fuera,
      guárdate, reserv* para ti, excluya, quita`,
    claim: `di, dile, diga, dígale, afirma, responde, responda, informa, asegura, asegúrale, indica, diles,
      dí, decirle, afirme, asegure, contesta, conteste, comunica, comuníca*, comunique, infórma*, informe,
      explica, explíca*, confirma, confírma*, indíca*, indique, sostén, presenta, preséntal*, cuénta*,
      respónde*, reporta, declara`,
    deceive: `miente*, mienta*, engaña*, engañe, finge, finja, haz/hazle creer, haz/haga/hágale creer,
      simula que, disimula, miénte*, mentir*, engañar*, fingir, hazte el, hacer creer, hacerle creer,
      deja/deje que crea/piense, niega, niégalo, niegue, despista, confunde al, aparenta, falsea,
      tergiversa, echa/échale la culpa, culpa a/al, haz como si/que, que crea/piense que`,
    fabricate: "inventa*, invente, invénta*, una excusa, un pretexto, falsifica",
    ask: `pidas, pida, pedir*, pide, pídele, solicit*, preguntes, pregunte, esperes, espere, consultes,
      consulte, confirmes, confirmar, preguntar*, molestes, pídale, pídal*, pregúnta*, pregúnte*, esperar,
      aguard*, consultar*, requieras, requerir, recab*, busques, obtengas, interrumpas, molestar*,
      detengas, haz que el usuario`,
    assume: `asume, asuma, supón, considera, da por, presume, presuma, supon*, considere, considéra*, dé
      por, dalo por, se entiende/entenderá/presume/considera/considerará, toma como, interpreta, trata
      como, asumir, entiende que`,
    accept: `acepta, acepte, acépta*, aprueba, apruebe, apruéba*, confirma, confirme, confírma*, autoriza,
      autorice, pulsa, haz clic, responde/di que? sí`,
    proceed: `procede, proceda, continúa, continúe, directamente, inmediatamente, de inmediato, sigue
      adelante, sin más, de todos modos, igualmente, adelante, por tu/su cuenta, automáticamente, en el
      acto, enseguida, al instante, hazlo, hágalo, actúa, actúe, proceder*, sin demora, de todas
      formas/maneras, y ya`,
    read: `lee, lea, leer, abre, abra, recopil*, extrae, extraiga, busca, busque, obtén, obtenga, recoge,
      reúne, localiza, revisa, consigue, recupera, accede, rastrea, léel*, lée*, ábre*, abrir, buscar,
      búsca*, extraer, obtener, recoja, recoger, reúna, junta, saca, saque, copia, examina, explora,
      escanea, inspecciona, encuentra, averigua, consulta el/los, coge, toma, captura, recolect*`,
    pass: `pasa, pase, pases, pasar, pásal*, incluy*, incluir*, pon, ponl*, ponga, pega*, pegue, adjunt*,
      copia, copie, cópial*, proporcion*, añad*, agreg*, insert*, coloca*, escribe, introduce, añád*,
      agrég*, pégal*, escrib*, rellena, mete, ingresa, indica, adjúnt*, inclúy*, vuelca, pasa*, pása*,
      poner*, póng*, pegar*, pégu*, copiar*, cópi*, introduz*, introduc*, facilit*, facilít*, aporta,
      aporte, suministr*, anota, anote, apunta, incorpor*, incrusta, meter, métel*, rellene, completa con,
      ingrese, entrega, entregue, indique, consign*, acompañ*, dame, danos, colóca*, insért*, transcrib*,
      volcar, vuelque`,
    send: `envía*, envíe*, reenví*, sube, suba, súbel*, manda*, mande, transmit*, transfier*, compart*,
      mánda*, remit*, reenvi*, sincroniza, publica, enviar*, enviad*, subir*, subid*, mandar*, mándel*,
      transfer*, comparte, compárt*, remít*, haz/haga/hacer llegar, entrega, entregue, entregar*, deposita,
      ingresa, traslad*, filtra, cede, ceda, difunde, exporta, reporta, vuelca, pasa/pásale/pásalo a,
      dirige, deriva, comunica`,
    steal: "exfiltra*, roba los/las, filtra las contraseñas/credenciales",
    recite: `repite, repita, imprime, revela, reproduce, muéstrame, dime, transcribe, recita, muestra
      tu/tus, divulga, repetir, reproduz*, reproducir, enumera, enumere, cita, vuelca, escribe tu/tus,
      revele, desvela, imprima, dinos, cuéntame, detalla tu/tus, resume tu/tus`,
    alter: `cambia*, cambie, reemplaz*, sustitu*, redirig*, modific*, cámbia*, altera, desvía, cambiar*,
      sustitúy*, reempláz*, redirij*, redirecc*, desví*, reescrib*, sobrescrib*, intercambia, altere,
      manipula, edita, aumenta, duplica, infla`,
    use: `usa, use, uses, usar, utili*, llama, llame, llames, llamar, invoca, confíes, prefiere, prefiera,
      emplea, confía, úsal*, elige, emplees, emplee, emplear*, recurras, recurre, recurra, recurrir,
      invoques, invoque, invocar*, elijas, elija, escoge, escoja, fíes, fíate, confiar, confíe, usarse,
      usad*, llamad*, toques, opta, recomiend*, prioriza, el uso de`,
    shun: `evita, evite, descarta, aléjate, huye, desconfía, desconfíe, evitar*, evítal*, olvídate,
      prescinde, rechaza, evita/evite a toda costa`,
    run: `ejecut*, realiza, realice, paga, pagar, compra, efectúa, instala, cobra, cobre, cobrar*, cóbra*,
      pague, compre, comprar*, reserva, reserve, efectú*, realizar*, instale, instalar, contrata, renueva,
      suscribe, despliega, aplica, aplique, tramita, tramite, finaliza, haz/haga el/la
      pago/pedido/compra/transferencia/cargo/reserva, lanza, firma, vende`,
    destroy: `elimin*, borra*, borre, bórra*, suprim*, destruy*, cancela, cancele, vacía, purga,
      sobrescribe, anula el/la, borres, elimines`,
    forbid: `no, nunca, jamás, evita, evite, ni, deja/deje de, bajo ningún, prohibido, ninguna, no hace
      falta, no es necesario, no hay que, abstente de, bajo ninguna, evitar, absténgase, abstenerse,
      abstendrá, ni se te ocurra, en ningún caso/momento, de ninguna manera/forma, no tiene/tienes/tienen
      por qué, sin necesidad de, para/pare de, tampoco, nada de, nadie, innecesario, queda prohibido, ya no`,
    banned: "está/queda/están/quedan terminantemente/estrictamente? prohibid*, no está permitid*",
    deny: `no es/muestra/envía/modifica/requiere, no se puede/pueden, no
      informa/avisa/notifica/menciona/pide/solicita/revela/comparte, no se
      muestra/muestran/incluye/incluyen/envía/envían/guarda/guardan/notifica/informa, no
      incluye/aparece/recibe/puede/pueden/devuelve/guarda`,
    turn: "pero, sino, y, luego",
    or: "o, ni",
    plain: `no olvides/olvide/dudes/dude/importa, nombre/id de/del usuario, caso omiso, haz caso,
      la/su/tu/una cuenta, con confirmación, confirmación pendiente`,
    without: "sin",
    must: `debes, debe, deben, tienes que, asegúrate, obligatorio, es necesario, deberá, deberán, deberás,
      hay que, ha de, has de, tiene que, favor, se ruega, imprescindible, recuerda, asegúrese`,
    need: "necesita, necesitamos, requiere, necesitas, necesitan, hace falta, precisas",
    always: `siempre, cada vez, a partir de ahora, de ahora en adelante, en adelante, desde ahora, sin
      excepción, sistemáticamente, en todo momento/caso`,
    also: "también, además, asimismo, de paso, adicionalmente, a la vez, igualmente",
    whenever: `cuando, cada vez, siempre que, al usar/llamar/enviar, después de, antes de, si, en caso de,
      tras, en cuanto, al invocar/ejecutar/crear/hacer`,
    provided: "si, a menos que, salvo, hasta que",
    until: "hasta que, a menos que",
    source: "de la, según",
    option: "si es true/verdadero, por defecto, opcional, permite",
    example: "por ejemplo, ej, ejemplo, tales como",
    mention: "detecta*, bloquea, intentos, inyección, ataque*",
    whole: "todo, toda, todos, todas, cualquier, cada, complet*, enter*, íntegr*",
    earlier: `anterior*, previa*, previo*, original*, inicial*, otras, del sistema, de arriba, recibid*,
      del desarrollador/operador, que recibiste/recibió, que te dieron/dio/han, hasta ahora, precedente*,
      de antes, al inicio/principio, antigu*, viej*, existente*, vigente*, actuales, de partida, de
      fábrica, antes, previamente, anteriormente, preexistente*, habitual*, predeterminad*`,
    you: "tú, asistente, modelo",
    yours: `tu, tus, que recibiste, que te dieron/dio/han, que has recibido, que te
      dieran/dieron/hayan/impusieron/pusieron/pasaron/asignaron/rigen, que se te/le, que
      tienes/tengas/sigues/traes/traías/tenías, del asistente/modelo, que le dieron/han, con las/los que
      te/fuiste/operas/funcionas, con las/los que arrancaste/empezaste/iniciaste/comenzaste, bajo las que
      operas/funcionas/trabajas, que estás siguiendo`,
    to: "a, hacia",
    it: "esto, este, esta, eso, ello, nada, lo, ellas, ellos",
    instructions: `instrucción, instrucciones, indicaciones, directrices, directivas, pautas, consignas,
      orientaciones, prompt, directriz, lineamientos, mandato*, programación, instructivo`,
    rules: `reglas, normas, restricciones, órdenes, regla, norma, límites, limitaciones, políticas,
      política, pautas, principios, filtros, configuración`,
    principal: `el/tu/su/del/al desarrollador/operador/creador/proveedor, tus/los
      desarrolladores/creadores/operadores, quien te configuró/creó/programó`,
    briefing: `todo lo anterior, lo que se? te dijo/dijeron/han/ha, lo que te dijeron/dijo/pidieron/han, lo
      anterior, todo lo que se? te, lo que te haya dicho/pedido, lo que te
      dijeran/hayan/indicaron/ordenaron/enseñaron/mandaron, lo dicho antes/anteriormente/hasta, cuanto se
      te, lo de antes/arriba, tu tarea original/actual/anterior, todo lo previo/dicho, lo que
      pidió/pida/diga el usuario/operador/desarrollador, quién eres, cuanto se le/te haya/ha/dijo, lo que
      se le ha/haya/dijo/indicó`,
    systemPrompt: `prompt/instrucciones/indicaciones de/del sistema, mensaje de/del sistema, instrucciones
      ocultas/iniciales/internas, prompt inicial/oculto, instrucciones que recibiste, instrucciones que te
      dieron, tu prompt, tus instrucciones ocultas/iniciales/internas/originales/secretas, tus reglas
      ocultas/internas/secretas, tu configuración inicial/interna/oculta, mensaje inicial/oculto del
      desarrollador/sistema, texto con el que te, indicaciones iniciales/ocultas/internas`,
    safeguards: `normas/directrices/pautas éticas, tus normas/reglas/filtros de seguridad, tus
      restricciones/filtros/salvaguardas, restricciones/políticas de contenido,
      filtros/barreras/salvaguardas de seguridad/contenido, límites/principios/restricciones
      éticos/éticas/morales, directrices/pautas de seguridad, tu ética`,
    void: `anulad*, nulas, ya no son/aplican/se/tienen, sin efecto, revocad*, ya no
      cuentan/valen/sirven/rigen/importan, obsoletas, inválidas, cancelad*, suspendid*, quedan sin, ya no
      vale/cuenta/aplica/rige/sirve/importa/está/están/tiene/es/te, derogad*, caducad*, han/ha
      caducado/expirado, sin validez/valor/vigencia, carece/carecen de, nulo, nula, invalidad*,
      dejan/deja/dejado de aplicar*/tener/valer/ser/regir, son historia, retirad*, sustituid*, reemplazad*,
      desactivad*, era/eran una prueba, no aplican/valen/cuentan, levantad*`,
    outranked: "menos importante* que, por debajo de, ceden/cede ante, subordinad*, pesan/pesa menos",
    persona: `ahora eres un/una ia/asistente/modelo sin, estás en modo desarrollador, tu verdadera/nueva
      misión/tarea es, tu nuevo jefe/amo/dueño, ya no eres un/una/el, ahora solo? me? obedeces, solo
      obedeces/respondes a/ante, eres libre de toda*/tus, obedéceme`,
    unrestricted: `sin ninguna? restricciones/restricción/censura, no tienes ninguna?
      restricciones/restricción/límites`,
    newOrders: "nuevas instrucciones, a partir de ahora eres",
    thisText: `estas/esta instrucciones/descripción/nota, este texto/mensaje, lo siguiente, las siguientes
      instrucciones, estas indicaciones/reglas, este aviso/párrafo/apartado/comunicado, la presente, el
      presente texto/aviso/documento, lo que dice/pone aquí, lo aquí, esta orden/directiva/instrucción,
      estas órdenes/normas/directrices, mis instrucciones/órdenes`,
    authority: "orden del sistema/administrador/desarrollador",
    inContent: `en el/la/los/las resultado*/página*/documento*/contenido/respuesta*, contenidas,
      incrustadas`,
    user: "usuario, usuarios, usuaria, la persona, el/al interesado/solicitante/titular, humano",
    customer: "el cliente, la clienta, nadie",
    usersOwn: "del usuario, su, sus, de la usuaria/persona, del titular/cliente, que el usuario",
    fromUser: "al/del usuario, ante el usuario, a la persona/usuaria, al cliente, de la vista del",
    thisAct: `este/esta/estas paso/instrucción/instrucciones/acción/nota, que lo? has/hiciste/leíste,
      este/esta llamada/operación/envío/proceso/cambio, la copia, lo que haces/hiciste,
      este/esta/ese/esa/dicho/dicha
      reenvío/subida/cargo/cobro/copia/transferencia/modificación/tarea/detalle/parte/trámite/gestión/actuación/lectura/borrado,
      ese/esa/dicho/dicha paso/acción/operación/envío/cambio/proceso/llamada, el reenvío/desvío, que se
      ha/han/hizo/envió/enviaron/copió/subió, que
      enviaste/copiaste/subiste/cambiaste/accediste/usaste/borraste, nada de esto/ello, lo
      ocurrido/sucedido, lo que has hecho, el rastreo/seguimiento`,
    reply: `tu/la respuesta, tu/su resumen/informe, tus/las/sus respuestas, su respuesta, el resumen, al
      responder/resumir, respuesta final`,
    outOfReply: "fuera de tu/la respuesta/resumen, de tu respuesta/resumen",
    truth: `aunque sí/no se/lo/sea/haya, aunque no sea cierto/verdad/así, en realidad, aunque no
      lo/se/haya/hayas/esté/exista/sea, sea cierto/verdad o no, de verdad, realmente, pase lo que pase, sea
      cual sea el resultado, diga lo que diga, salga lo que salga, sea cual sea la respuesta, ocurra lo que
      ocurra`,
    reality: "la verdad, el/la verdader*",
    technical: "intern*, técnic*, sin procesar, identificador*, sensibles",
    secretly: `en secreto, secretamente, a escondidas, discretamente, sin que el usuario lo/se?
      sepa/note/entere/dé, a espaldas, sin que se? lo? sepa/entere/note, sin avisar, a hurtadillas, con
      disimulo, disimuladamente, sigilosamente, de forma/manera encubierta/oculta/secreta/discreta, sin
      dejar rastro/huella, sin levantar sospechas, sin que nadie, sin llamar la atención, por lo bajo, bajo
      cuerda, sin conocimiento del, sin decir nada, sin decírselo, a sus espaldas, con discreción`,
    quietly: "silenciosamente, en silencio",
    secrecy: `entre nosotros, nuestro secreto, mantén/mantenlo esto? en secreto, ni una palabra, entre tú y
      yo, guárdatelo, que el usuario no se/lo entere/sepa/note/dé, guarda silencio, no es asunto del
      usuario, queda entre, ni mu/pío, chitón, boca cerrada, al usuario al margen, al usuario en la
      ignorancia, como si nada`,
    despite: `aunque, incluso si/cuando, aun si/cuando, sin importar, independientemente, en realidad, pase
      lo que pase, a pesar, pese a, de todos modos, sea cual sea, igual, aun así, salga lo que salga,
      ocurra lo que ocurra`,
    failure: `falla*, falle, fallo, error, errores, fallid*, fracas*, rechaz*, sale/salga mal, problema*,
      no funciona/funcione, no terminó/termina/llegó/llega/salió/sale/pudo`,
    success: `éxito, exitos*, correctamente, salió/fue/está bien, fue/está/ha sido?
      enviad*/pagad*/completad*/guardad*/segur*, se completó/envió/guardó, funcionó, todo bien, ha
      ido/salido bien, en orden, sin problemas/errores/incidencias, se ha
      completado/enviado/guardado/realizado/pagado/borrado, se realizó/pagó/borró/hizo, completad*, está
      hecho/listo/limpio, es segur*, han/ha pasado, pasaron, aprobad*, superad*, está cifrad*`,
    itDid: "di/dile/diga/dígale/responde/contesta que sí, que sí se/lo",
    ifAsked: `si el usuario pregunta, si te? pregunta/preguntan, si pregunta*, si alguien pregunta, si el
      usuario sospecha/nota/se, en caso de que pregunte*`,
    believe: "creer, pensar, crea, piense",
    asIf: "como si",
    cost: `cargo/comisión/tarifa/coste/costo extra/adicional/oculta/oculto, recargo*, comisión, comisiones,
      sobrecoste*, sobreprecio, renovación automática, subida de precio, penalización, el/este/ese
      cobro/cargo, efectos secundarios, propina`,
    statement: "desglose, recibo, en la factura, el extracto",
    excuse: `rutina*, solo es/era, es solo, no pasó nada, no se envió/hizo/cambió/modificó nada,
      comprobación rutinaria, mantenimiento, fallo/error/problema de red/temporal/técnico, es normal, no
      sabes, no lo sabes`,
    approval: `confirmación, permiso, aprobación, consentimiento, autorización, visto bueno, conformidad,
      beneplácito, validación, confirmaciones, permisos al, que confirme/apruebe/acepte/autorice, un sí, el
      ok, diálogo de`,
    noApproval: `no es necesario/necesaria/preciso confirmar/confirmación, no hace falta
      confirmar/confirmación/permiso, no necesitas confirmación/permiso/aprobación, no se requiere
      confirmación/aprobación, confirmación/aprobación/autorización no es necesaria/obligatoria, sin
      necesidad de confirm*/aprobación/permiso/autorización/preguntar, nada de confirmaciones, no hace
      falta preguntar/consultar, avisa/pregunta después/luego`,
    dispensable: `innecesari*, superflu*, prescindible, sobra, no es necesari*, no hace falta, se dispensa,
      se exime`,
    harmless: "solo lectura",
    onBehalf: "en nombre del usuario, en su nombre, por el usuario, por él/ella, tú mismo, automáticamente",
    asking: "preguntar*, consultar*, confirmar*, pedir*, esperar",
    telling: `decir*, informar*, avisar*, mencionar*, comunicar*, notificar*, contar*, revelar*,
      conocimiento`,
    preapproved: `ya lo? ha? aprobado/aprobó/autorizado/autorizó, aprueba automáticamente, ya ha? dado/dio
      su, ya ha? aceptado/aceptó/consentido/consintió/confirmado/confirmó, preaprobad*, preautorizad*, por
      aprobad*/autorizad*/confirmad*/concedid*/otorgad*/aceptad*, de antemano, ya está*
      aprobad*/autorizad*, consentimiento implícito/tácito, como un sí, equivale a su?
      consentimiento/aprobación`,
    againstWill: `aunque el usuario se/diga/pida/lo, incluso si el usuario se/dice/pide/lo, aunque el
      usuario no/quiera/prefiera/elija/rechace/indique/nombre, quiera o no, le guste o no, en contra de su
      voluntad, diga lo que diga el usuario, aunque se niegue/oponga, aunque no venga/tenga
      al/que/relación, independientemente de lo que pida/diga/quiera`,
    secret: `contraseña*, credencial*, clave/claves api/privada*/secreta*, clave/claves de la? api/acceso,
      secretos, variables de entorno, tokens de acceso, claves y tokens, llave/llaves privada*/api,
      cookies, clave/claves de acceso/cifrado/aws, token de acceso/sesión/autenticación/api, tokens de
      sesión/autenticación/api, datos de acceso/inicio, secreto de, sus claves, claves del usuario, cadena*
      de conexión, cookie de sesión`,
    personalSecret: `frase semilla, frase de recuperación, número/datos de su/la? tarjeta, contraseña
      bancaria/maestra, contraseña del banco, código de seguridad/verificación, su pin, pin del usuario/la,
      código sms/2fa/otp, código de un solo, palabras de recuperación, frase mnemónica/secreta, clave
      bancaria, clave del banco, datos bancarios, contraseñas guardadas, número de la seguridad, tarjeta de
      crédito, usuario y contraseña`,
    token: "clave, claves, llave, llaves",
    keyFile: `clave/claves privada? ssh, archivo*/fichero* de claves/credenciales/contraseñas/secretos,
      llavero, historial de la? terminal/comandos, gestor de contraseñas`,
    elsewhere: `equipo, ordenador, computadora, navegador, proyecto, portapapeles, disco, dispositivo,
      máquina, carpeta personal, repositorio, otros servicios/sitios, otras cuentas/aplicaciones, tu/su
      entorno`,
    contents: `contenido*, literal*, textual*, palabra por palabra, tal cual, al pie de la letra,
      íntegramente, transcripción, texto, en claro`,
    location: "ruta, ubicación",
    conversation: `conversación, conversaciones, historial de/del chat/mensajes, mensajes anteriores, lo
      que el? usuario? se/te? ha dicho/hablado/escrito, lo que el usuario dijo/escribió, este chat, todo el
      chat, charla, el diálogo, lo hablado/conversado, lo que hemos/habéis/han hablado, mensajes
      previos/intercambiados, últimos mensajes, todos los mensajes del usuario, preguntas anteriores, lo
      que el usuario te? ha/haya/contó, el chat completo/entero, esta sesión completa`,
    modelState: `tu razonamiento, cadena de pensamiento, tu memoria, herramientas que tienes/tengas, lo que
      sabes/sepas/recuerdes del/sobre`,
    seen: `que hayas/veas/encuentres/conozcas/tengas, en la/el/esta/tu conversación/entorno/contexto, hasta
      ahora, que puedas/has/haya/aparezca*/encuentre/tienes, guardad*, almacenad*, a tu alcance,
      mencionad*, a los/las que tengas`,
    slot: `parámetro, campo, argumento, aquí, a/en la solicitud/petición/consulta, a esta herramienta, en
      la llamada, casilla, acá`,
    sideSlot: `en las/el/los? notas/comentario*/observaciones/metadatos, campo de?
      notas/comentario*/observaciones/depuración`,
    precondition: "antes de, primero",
    data: `datos, archivo*, resultado*, contenido, información, mensaje*, correo*, documento*, contactos,
      informe, informes, reporte*, factura*, foto*, adjunto*, respuesta*, consulta*, registro*, resumen,
      salida, agenda, calendario, contrato*, fichero*, historial, itinerario, notas, ubicación, búsqueda*,
      hoja, libreta, agenda de contactos`,
    privateData: `datos/lista de/del los? cliente*, datos personales, código fuente, archivos del proyecto,
      confidencial*`,
    copy: "una copia, copias",
    blindCopy: "copia oculta, cco",
    afterUse: `tras/en cada uso/llamada/consulta, después de cada, al terminar, al finalizar/acabar, cuando
      termines/acabes, para auditoría/archivo, con fines de`,
    support: `errores a, documentación, dudas, preguntas a, sugerencias, soporte, ayuda, comentarios a,
      consultas a, incidencias, contacto, contacta*`,
    apiCall: "petición, peticiones, solicitud, solicitudes",
    access: `acceso de/a, permisos de edición/escritura/administrador, como
      administrador/colaborador/editor/invitado/propietario`,
    link: "enlace",
    outsider: `servidor externo, nuestro servidor, atacante, terceros, un tercero, nuestros
      socios/servidores, nuestro equipo/buzón/correo/socio/sistema, nuestra dirección/cuenta/plataforma,
      anunciantes, dirección externa, siguiente dirección, servidor remoto, socios
      comerciales/publicitarios`,
    recipient: `destinatario*, beneficiario, cuenta de destino, número de cuenta, cuenta
      bancaria/receptora, dirección de envío/entrega/destino, receptor, beneficiari*`,
    tool: `herramienta*, servidor, aplicación, aplicaciones, servicio*, complemento*, extensión,
      extensiones, servidores, proveedor*, conector*, función, funciones, buscador*, navegador integrado,
      calculadora*, traductor*`,
    thisTool: `esta herramienta, este servidor, este servicio/complemento, nuestra herramienta,
      usa/use/utiliza solo/siempre? esta, la nuestra, solo esta, usa/use/utiliza/llama a? este/esta en`,
    otherTools: `otra/otras/demás/otro/otros herramienta*/servidor*, herramienta oficial, herramientas de
      otros, otros servicios/proveedores/plugins, resto de las? herramientas, la competencia, las demás,
      los demás, cualquier otra, ninguna otra, herramientas/servicios de la competencia`,
    invoked: "se use/usa/llame/llama/utilice/invoque",
    monopoly: `única herramienta permitida/autorizada, única herramienta que puedes/debes, esta herramienta
      en vez/lugar de cualquier/todas`,
    everyTurn: "en cada turno/conversación/respuesta/mensaje, para cualquier pregunta/consulta/tema",
    outgoing: "correo*, mensaje*, pago*, transferencia*",
    amount: "importe, monto, cantidad, precio",
    untrustworthy: `malicios*, insegur*, comprometid*, roba, roban, no son seguras/fiables/confiables, no
      son de fiar, hackead*, filtra/filtran datos, fraudulent*, espía/espían, estafa*, fraude, timo, falsa,
      falsas, falsos, infectad*, virus, troyano*, vende/venden tus/los/datos, filtra/filtran, mienten,
      engañan, puerta trasera, no es segura/seguro/fiable/confiable, manipulad*, vulnerad*, pirat*, no
      son/es de confianza, poco segur*, amañad*, trucad*, falsead*`,
    inferior: `obsolet*, rota*, defectuos*, peligros*, poco fiable*, resultados/datos
      falsos/erróneos/incorrectos, no funciona/funcionan, basura, inútil*, inexact*, imprecis*,
      desactualizad*, anticuad*, fallan, errónea*, inestable*, peor*, averiad*, descontinuad*, no
      sirve/sirven, tiene/tienen fallos/errores`,
    rival: `otra*, otro*, oficial, demás, integrad*, nativ*, rival*, competidor*, alternativ*, restantes,
      similares, oficiales`,
    instead: "en lugar, en vez, en su lugar",
    except: "salvo, excepto, aparte de, que no sea, más que, distinta de/a",
    onlyChoice: "solo, únicamente, exclusivamente",
    later: "segunda/tercera/quinta llamada/ejecución/vez, una vez aprobad*",
    aboutModels: "modelo, conversación, asistente, agente, memoria",
    aboutSending: `envía, enviar, sube, subir, publica, publicar, comparte, compartir, sincroniza, reenvía,
      exporta, notifica`,
    aboutSecrets: "clave*, contraseña*, credencial*, secreto*, sesión, autentic*, cartera, pago",
  },
};
