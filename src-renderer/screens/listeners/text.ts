import { localised } from '../../../src-main/engine/locale.ts';

export const text = localised({
  en: {
    title: 'Blind listening',
    how: 'Takes play in a shuffled order, without their date, emotion or distance. Ask someone who has not heard them to pick the emotion of each.',
    listener: 'Listener’s name or initials',
    length: 'Length',
    takes: (count: number) => `${count} takes`,
    all: 'All',
    start: 'Start listening',
    nothingLeft: 'There is no scored take that this listener has not already rated.',
    place: (number: number, total: number) => `Take ${number} of ${total}`,
    question: 'How does it sound?',
    replay: 'Play again',
    back: 'Back one',
    stop: 'Stop here',
    thanks: 'Thank you',
    handBack: 'Every answer is saved. Please hand the computer back to the therapist.',
    result: (correct: number, total: number) =>
      `This listener has picked the emotion that was meant in ${correct} of ${total} takes.`,
    toProgress: 'See the progress',
  },
  es: {
    title: 'Escucha a ciegas',
    how: 'Las tomas suenan en orden aleatorio, sin su fecha, su emoción ni su distancia. Pida a alguien que no las haya oído que elija la emoción de cada una.',
    listener: 'Nombre o iniciales del oyente',
    length: 'Duración',
    takes: (count) => `${count} tomas`,
    all: 'Todas',
    start: 'Empezar a escuchar',
    nothingLeft: 'No queda ninguna toma puntuada que este oyente no haya valorado ya.',
    place: (number, total) => `Toma ${number} de ${total}`,
    question: '¿Cómo suena?',
    replay: 'Oír de nuevo',
    back: 'Volver a la anterior',
    stop: 'Parar aquí',
    thanks: 'Gracias',
    handBack: 'Todas las respuestas están guardadas. Devuelva el ordenador al logopeda.',
    result: (correct, total) =>
      `Este oyente ha acertado la emoción pretendida en ${correct} de ${total} tomas.`,
    toProgress: 'Ver la evolución',
  },
});
