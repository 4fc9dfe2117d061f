import { localised } from '../../../src-main/engine/locale.ts';

export const text = localised({
  en: {
    title: 'Protocols',
    description:
      'The sentences that a patient reads. Keep to one protocol: other sentences can move the curves.',
    create: 'New protocol',
    edit: 'Edit the protocol',
    copy: 'Copy and adapt',
    copyOf: (name: string) => `${name}, copy`,
    actionsOn: (name: string) => `Actions for ${name}`,
    summary: (language: string, takes: number) => `${language}, ${takes} takes`,
    deleteTitle: (name: string) => `Delete “${name}”?`,
    historyIsKept: 'Sessions that are already recorded keep their sentences.',
    name: 'Name',
    language: 'Language',
    emotions: 'Emotions',
    advice:
      'Use 3 to 30 short sentences that carry no emotion by themselves. Fewer sentences make a change harder to detect. Tempo is measured by the syllable, so count them with care.',
    sentence: (number: number) => `Sentence ${number}`,
    syllablesOf: (number: number) => `Syllables in sentence ${number}`,
    sentences: 'Sentences',
    syllables: 'Syllables',
    remove: (number: number) => `Remove sentence ${number}`,
    add: 'Add a sentence',
    repeated: 'This sentence is already in the list.',
  },
  es: {
    title: 'Protocolos',
    description:
      'Las frases que lee el paciente. Mantenga un mismo protocolo: otras frases pueden mover las curvas.',
    create: 'Nuevo protocolo',
    edit: 'Editar el protocolo',
    copy: 'Copiar y adaptar',
    copyOf: (name) => `${name}, copia`,
    actionsOn: (name) => `Acciones para ${name}`,
    summary: (language, takes) => `${language}, ${takes} tomas`,
    deleteTitle: (name) => `¿Eliminar «${name}»?`,
    historyIsKept: 'Las sesiones ya grabadas conservan sus frases.',
    name: 'Nombre',
    language: 'Idioma',
    emotions: 'Emociones',
    advice:
      'Use entre 3 y 30 frases cortas que no transmitan emoción por sí mismas. Con menos frases es más difícil detectar un cambio. El tempo se mide por sílaba, así que cuéntelas con cuidado.',
    sentence: (number) => `Frase ${number}`,
    syllablesOf: (number) => `Sílabas de la frase ${number}`,
    sentences: 'Frases',
    syllables: 'Sílabas',
    remove: (number) => `Quitar la frase ${number}`,
    add: 'Añadir una frase',
    repeated: 'Esta frase ya está en la lista.',
  },
});
