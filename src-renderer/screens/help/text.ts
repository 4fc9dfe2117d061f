import { localised } from '../../../src-main/engine/locale.ts';

export const text = localised({
  en: {
    help: 'Help',
    pages: {
      guide: 'Guide',
      'reading-results': 'Reading the results',
      reports: 'Reports',
      privacy: 'Privacy and backup',
      method: 'Method',
      validation: 'Validation',
    },
    about: 'About Prosodia',
    version: (version: string) => `Version ${version}`,
    method: 'Method',
    methodCredit:
      'The distance builds on the TGI+cognitive tree automaton of Sidorova, “Optimization Techniques for Speech Emotion Recognition” (2009).',
    terms: 'Terms',
    licence:
      'Prosodia’s own code is under the MIT licence. This program includes audio decoders under the GNU GPL, so it is passed on as a whole under the GPL’s terms. It comes with no warranty.',
    corpora: 'Healthy speakers',
    libraries: 'Libraries',
    runtime: 'It runs on Electron and Chromium, whose licences are in the program’s folder.',
  },
  es: {
    help: 'Ayuda',
    pages: {
      guide: 'Guía',
      'reading-results': 'Cómo leer los resultados',
      reports: 'Informes (en inglés)',
      privacy: 'Privacidad y copias',
      method: 'Método (en inglés)',
      validation: 'Validación (en inglés)',
    },
    about: 'Acerca de Prosodia',
    version: (version) => `Versión ${version}`,
    method: 'Método',
    methodCredit:
      'La distancia parte del autómata de árboles TGI+cognitive de Sidorova, «Optimization Techniques for Speech Emotion Recognition» (2009).',
    terms: 'Condiciones',
    licence:
      'El código propio de Prosodia tiene licencia MIT. Este programa incluye decodificadores de audio con licencia GNU GPL, por lo que en conjunto se distribuye en los términos de la GPL. No tiene ninguna garantía.',
    corpora: 'Hablantes sanos',
    libraries: 'Bibliotecas',
    runtime: 'Funciona sobre Electron y Chromium, cuyas licencias están en la carpeta del programa.',
  },
});
