import { plain } from '../library/terms.ts';

/** The words by which one language's manuals name things. All are lower case and without accents. */
export interface Vocabulary {
  /** English says "drain hose"; the others say "hose of drain". */
  readonly isHeadLast: boolean;
  /** Articles, also those fused with a preposition. */
  readonly determiners: ReadonlySet<string>;
  /** Nouns that name a kind of part. */
  readonly parts: ReadonlySet<string>;
  /** Nouns that name a kind of setting. */
  readonly settings: ReadonlySet<string>;
  /** Verbs whose object is a setting, if it is written with a capital. */
  readonly choosing: ReadonlySet<string>;
  /** Words that say nothing of which part or setting is meant: "a new filter", "de modo que". */
  readonly incidental: ReadonlySet<string>;
  /** Words that do, after the noun or after "of the". */
  readonly qualifiers: ReadonlySet<string>;
}

function wordsOf(list: string, pluralsOf: (word: string) => string[] = () => []): Set<string> {
  return new Set(
    plain(list)
      .split(/\s+/)
      .flatMap((word) => [word, ...pluralsOf(word)]),
  );
}

const english = (word: string): string[] => [word.replace(/(?<![aeiou])y$/, 'ie').replace(/(ch|sh|s|x)$/, '$1e') + 's'];
const iberian = (word: string): string[] => [
  /[aeiou]$/.test(word) ? `${word}s` : `${word}es`,
  word.replace(/ao$/, 'oes').replace(/l$/, 'is').replace(/z$/, 'ces'),
];
const italian = (word: string): string[] => [word.replace(/i?[oe]$/, 'i').replace(/a$/, 'e')];
const bothGenders = (word: string): string[] => {
  const forms = [word, word.replace(/o$/, 'a')];
  return [...forms, ...forms.flatMap(iberian), ...forms.flatMap(italian)];
};

const vocabularies: Readonly<Record<string, Vocabulary>> = {
  en: {
    isHeadLast: true,
    determiners: wordsOf('the a an your its each both this'),
    parts: wordsOf(
      `adapter antenna axle bar base basket battery bearing belt blade board bolt bowl bracket brake brush bulb burner
      button cable camera cap cartridge chain charger clamp clip compartment compressor connector container cord cover
      dial dispenser display door drawer drum duct fan filter frame fuse gasket gauge grille guard handle header heater
      hinge holder hose housing indicator inlet jack jug knob lamp latch led lens lever lid lock microphone motor nozzle
      nut outlet pad panel pedal pin pipe piston plate plug port probe pulley pump rack rail relay remote reservoir ring
      roller screen screw seal sensor shaft shelf slot socket speaker spout spring stand strap switch tank terminal
      thermostat tray trigger tube valve washer wheel wire`,
      english,
    ),
    settings: wordsOf('mode setting menu option function program programme cycle preset'),
    choosing: wordsOf('select choose set enable disable activate deactivate tap click'),
    incidental:
      wordsOf(`new old clean dirty damaged worn faulty same other another different original genuine whole entire
      two three four first second next last following previous correct right proper desired appropriate selected current
      supplied included empty full dry wet damp soft suitable corresponding available few one own default
      specific given actual single between`),
    qualifiers: new Set(),
  },
  pt: {
    isHeadLast: false,
    determiners: wordsOf('o a os as um uma do da dos das no na nos nas ao aos pelo pela seu sua cada'),
    parts: wordsOf(
      `adaptador alavanca alça anel antena bandeja base bateria bico bocal bomba botão cabo câmera carregador cartucho
      cesto compartimento compressor conector controle correia disjuntor eixo escova filtro freio fusível gaveta grade
      indicador interruptor jarra junta lâmina lâmpada led lente mangueira microfone mola motor painel parafuso pedal
      pilha pino placa plugue porca porta prateleira queimador recipiente relé reservatório resistência roda rolamento
      rolo seletor sensor suporte tambor tampa tanque tecla tela terminal termostato tomada trava tubo válvula vedação
      ventilador visor`,
      iberian,
    ),
    settings: wordsOf('modo menu opção função programa ciclo configuração'),
    choosing: wordsOf('selecione seleccione selecionar escolha escolher ative ativar desative desativar defina'),
    incidental: wordsOf(
      'novo desejado adequado correto anterior seguinte selecionado atual volta lado vez',
      bothGenders,
    ),
    qualifiers: wordsOf(
      'superior inferior frontal dianteiro traseiro lateral esquerdo direito interno externo principal remoto água ar óleo',
      bothGenders,
    ),
  },
  es: {
    isHeadLast: false,
    determiners: wordsOf('el la los las un una del al su sus cada'),
    parts: wordsOf(
      `adaptador anillo antena bandeja base batería bomba bombilla boquilla botón cable cajón cámara cargador cartucho
      cepillo cesta compartimento compresor conector correa cubierta cuchilla depósito eje enchufe estante filtro freno
      fusible indicador interruptor jarra junta lámpara led lente mando manguera micrófono motor muelle palanca panel
      pantalla pedal perilla pila placa puerta puerto quemador recipiente rejilla relé resistencia rodamiento rodillo
      rueda selector sensor soporte tambor tanque tapa tapón tecla terminal termostato tornillo tubo tuerca válvula
      ventilador`,
      iberian,
    ),
    settings: wordsOf('modo menú opción función programa ciclo ajuste'),
    choosing: wordsOf(
      'seleccione selecciona seleccionar elija elige elegir active activa activar desactive desactivar',
    ),
    incidental: wordsOf('nuevo deseado adecuado correcto anterior siguiente seleccionado actual vez', bothGenders),
    qualifiers: wordsOf(
      'superior inferior frontal delantero trasero lateral izquierdo derecho interno externo principal agua aire aceite',
      bothGenders,
    ),
  },
  it: {
    isHeadLast: false,
    determiners: wordsOf(`il lo la i gli le l un uno una del dello della dell dei degli delle al allo alla all dal dalla
      dall nel nello nella nell sul sullo sulla sull ogni`),
    parts: wordsOf(
      `adattatore alimentatore anello antenna base batteria bruciatore cartuccia cassetto cavo cestello cinghia
      compressore connettore contenitore coperchio cuscinetto dado display filtro freno fusibile griglia guarnizione
      indicatore interruttore lama lampada led lente leva manopola microfono molla morsetto motore pannello pedale
      piastra pompa porta presa pulsante relè resistenza ripiano rullo ruota schermo selettore sensore serbatoio spazzola
      spia spina sportello supporto tappo tasto telecomando termostato tubo ugello valvola vano vaschetta vassoio ventola
      vite`,
      italian,
    ),
    settings: wordsOf('modalità modo menu opzione funzione programma ciclo impostazione'),
    choosing: wordsOf('selezionare seleziona scegliere scegli attivare attiva disattivare disattiva impostare imposta'),
    incidental: wordsOf('nuovo desiderato adatto corretto precedente seguente selezionato attuale tale', bothGenders),
    qualifiers: wordsOf(
      'superiore inferiore frontale anteriore posteriore laterale sinistro destro interno esterno principale acqua aria olio',
      bothGenders,
    ),
  },
};

export function vocabulariesOf(languages: readonly string[]): Vocabulary[] {
  return languages.flatMap((language) => vocabularies[language] ?? []);
}
